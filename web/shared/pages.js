// Every static page follows the theme that was chosen in the app, and is kept for use offline.
import { keepOffline } from "./keep-offline.js";

try {
  document.documentElement.dataset.theme = localStorage.getItem("tileproof.theme") ?? "";
} catch {
  // Without storage the system's theme stands.
}
keepOffline();
