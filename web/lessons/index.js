// Marks each lesson in the index with how far the reader has come.
import { END, loadProgress } from "./progress.js";

function mark() {
  for (const card of document.querySelectorAll("li")) {
    const standing = card.querySelector(".standing");
    if (!standing) continue;
    const { reached } = loadProgress(card.dataset.lesson ?? "");
    const steps = card.dataset.steps?.split(" ") ?? [];
    const started = steps.includes(reached) ? `Step ${steps.indexOf(reached) + 1} of ${steps.length}` : "";
    standing.textContent = reached === END ? "Finished" : started;
    card.classList.toggle("finished", reached === END);
  }
}

mark();
// The Back button may bring the page back just as it was left.
addEventListener("pageshow", mark);
