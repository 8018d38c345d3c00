// The page inside an iframe: one figure, described by the address.
import "./tileproof.js";

const OPTIONS = ["mode", "controls", "overlay", "move", "caption", "theme", "pupil", "projector"];

/** The board gives way to a caption of any length. The figure's border and the caption's margins take 14 px. */
const captions = new ResizeObserver(([{ contentRect }]) =>
  requestAnimationFrame(() => {
    const height = contentRect.height ? `max(50dvh, 100dvh - ${Math.ceil(contentRect.height) + 14}px)` : null;
    document.querySelector("tile-proof")?.style.setProperty("--tileproof-height", height);
  }),
);

function show() {
  const figure = document.createElement("tile-proof");
  figure.setAttribute("scene", location.hash);
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    if (OPTIONS.includes(name)) figure.setAttribute(name, value);
  }
  document.querySelector("main")?.replaceChildren(figure);
  captions.disconnect();
  const caption = figure.shadowRoot?.querySelector("figcaption");
  if (caption) captions.observe(caption);
}

// A frame cannot grow. Saying so makes the figure fit its proof in beside or under the board.
Object.assign(document.documentElement.style, { height: "100%", overflow: "hidden" });
addEventListener("hashchange", show);
show();
