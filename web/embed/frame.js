// The page inside an iframe: one figure, described by the address.
import "./tileproof.js";

const OPTIONS = ["mode", "controls", "overlay", "move", "caption", "theme", "pupil", "projector"];

function show() {
  const figure = document.createElement("tile-proof");
  figure.setAttribute("scene", location.hash);
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    if (OPTIONS.includes(name)) figure.setAttribute(name, value);
  }
  document.querySelector("main")?.replaceChildren(figure);
}

// A frame cannot grow, so a verdict opens out of sight unless it is scrolled to.
addEventListener("verdict", () => requestAnimationFrame(() => scrollTo(0, document.body.scrollHeight)));
addEventListener("hashchange", show);
show();
