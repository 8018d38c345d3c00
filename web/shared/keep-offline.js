// Starts the service worker that lets the site work offline. A figure in someone else's page never does.

/** The page's own downloads come first. */
const DELAY_MILLISECONDS = 3000;

export function keepOffline() {
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register(import.meta.url.replace(/[^/]*$/, "service-worker.js"));
    } catch {
      // Browsers refuse this over plain http and in sandboxed frames, and the site works without it.
    }
  }, DELAY_MILLISECONDS);
}
