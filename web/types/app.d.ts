export { default } from "./figure.js";
export function mount(host: Element, services: object): void;
