// What wasm-bindgen generates for the app.

export function mount(
  host: Element,
  services: {
    ask: import("../worker/client.js").Ask;
    offlinePage: typeof import("../app/offline-page.js").offlinePage;
    readText: typeof import("../shared/read-text.js").readText;
    site: string | null;
  },
): void;
