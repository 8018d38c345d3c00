// The page of sizes: one figure, kept in step with the address.
import "../embed/tileproof.js";

const first = /** @type {HTMLAnchorElement} */ (document.querySelector('nav li a[href^="#"]'));
/** The app keeps its work, which a link to the bare puzzle would set aside. */
const isFromApp = document.referrer === new URL("../", location.href).href;
const firstScene = location.hash.slice(1).split("&")[0];

function show() {
  const [scene, ...flags] = (location.hash || first.hash).slice(1).replaceAll("%26", "&").split("&");
  const options = new URLSearchParams(flags.join("&"));
  const figure = document.createElement("tile-sizes");
  figure.setAttribute("scene", `#${scene}`);
  figure.setAttribute("tools", "");
  for (const [name, value] of options) if (["squares", "up-to", "reveal"].includes(name)) figure.setAttribute(name, value);
  new MutationObserver(() => {
    const now = ["squares", "up-to", "reveal"].filter((name) => figure.hasAttribute(name)).map((name) => [name, figure.getAttribute(name)].filter(Boolean).join("="));
    history.replaceState(null, "", `#${[scene, ...now].join("&")}`);
  }).observe(figure, { attributes: true });
  document.querySelector("#figure")?.replaceChildren(figure);
  document.querySelector("#change")?.setAttribute("href", isFromApp && scene === firstScene ? "../" : `../#${scene}`);
}

addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
});
show();
