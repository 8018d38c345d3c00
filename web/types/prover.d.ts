export { default } from "./figure.js";

export class Search {
  constructor(kind: string, scene: string, effort: number);
  advance(milliseconds: number): unknown;
  progress(): number;
  free(): void;
}
