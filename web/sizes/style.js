// How <tile-sizes> looks. It is a script so that the element needs no second file.
export const STYLE = `
:host { display: block; margin: 1.2em 0; }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.probes { position: absolute; }
.scheme { color: CanvasText; }
.root {
  --ink: #1c2430; --faint: #565e6b; --raised: #fff; --edge: #cfc9ba; --accent: #2456c7; --success: #17693f;
  container-type: inline-size; direction: ltr; text-align: left; color: var(--ink); color-scheme: light;
  font: 15px/1.45 var(--tileproof-font, system-ui, sans-serif);
}
@media screen {
  .dark { --ink: #f0ede6; --faint: #a9b1bf; --raised: #232a35; --edge: #465063; --accent: #8ab4ff; --success: #7fdcaa; color-scheme: dark; }
  .dark .size { --paint: var(--dark-fill); --on-paint: var(--on-dark-fill); }
}
::slotted(svg), ::slotted(img) { max-width: 100%; height: auto; }
.figure { display: grid; gap: 12px 28px; grid-template-columns: minmax(0, 1fr); }
.figure > :empty, .side > :empty, .aside:empty, .reply:empty, .status:empty, .pictures:empty { display: none; }
@container (min-width: 780px) {
  .figure { grid-template: "grid head" auto "grid side" auto "grid chosen" 1fr / minmax(0, 1fr) 380px; }
  .head { grid-area: head; } .grid { grid-area: grid; } .side { grid-area: side; } .chosen { grid-area: chosen; }
  .grid { position: sticky; top: 8px; align-self: start; }
  .grid table { min-width: 0; }
}
h2, h3, h4, .theorem p, ol { font-family: "Noto Serif", "Iowan Old Style", Charter, Georgia, serif; }
h2 { margin: 0 0 6px; font-size: 23px; line-height: 1.25; }
h3 { margin: 22px 0 8px; font-size: 20px; }
h4 { margin: 0; font-size: 16px; }
p { margin: 0; }
.aside, small, caption, figcaption, th, .squares span { color: var(--faint); font-size: 13px; font-weight: 400; }
.side, .head, .guess, .chosen .card { display: grid; gap: 10px; align-content: start; grid-template-columns: minmax(0, 1fr); }
.row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
.card, section { padding: 12px 14px; border: 1px solid var(--edge); border-radius: 12px; background: var(--raised); }
.theorem p { margin-bottom: 4px; font-size: 17px; font-weight: 700; line-height: 1.35; }
.theorem strong { color: var(--success); }
.fault { padding: 8px 12px; background: #fdeeee; color: #b3212a; overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
button:not(.size), .button, select, input, textarea {
  min-height: 38px; padding: 7px 12px; border: 1px solid var(--edge); border-radius: 9px; background: var(--raised); color: inherit; font: inherit;
}
button, summary { cursor: pointer; }
.button { text-align: center; text-decoration: none; font-weight: 600; }
.row [aria-pressed="true"] { background: var(--ink); color: var(--raised); }
input { flex: 1; width: 60px; }
textarea { display: block; width: 100%; font: 13px ui-monospace, monospace; }
.foot { margin-top: 8px; }
summary { padding: 8px 0; font-weight: 600; }
details .row { margin-bottom: 10px; }
progress { flex: 1; min-width: 40px; }
.guess button { text-align: left; border-color: var(--accent); }
.guess .refuted { border-color: var(--edge); color: var(--faint); text-decoration: line-through; }
.guess .plain { justify-self: start; padding-inline: 0; border: 0; color: var(--accent); font-weight: 600; }
.reply { font-weight: 600; }
.chosen .card { scroll-margin-bottom: 12px; }
.told { scroll-margin-bottom: 90px; }
tile-proof { margin: 0; --tileproof-height: 400px; }
.grid { overflow-x: auto; }
table { width: 100%; min-width: calc(var(--columns) * 19px); max-width: min(calc(var(--columns) * 58px), max(84vh, 420px)); margin: auto; border-spacing: 2px; table-layout: fixed; }
caption { caption-side: bottom; padding-top: 6px; }
td, th { padding: 0; text-align: center; }
.size {
  --paint: var(--fill); --on-paint: var(--on-fill);
  display: grid; place-content: center; width: 100%; aspect-ratio: 1; padding: 0; overflow: hidden; border: 0; border-radius: 3px;
  background: var(--paint, transparent); color: var(--on-paint, inherit); font: 600 13px/1 system-ui, sans-serif; -webkit-print-color-adjust: exact; print-color-adjust: exact;
}
.size.long, .dense .size, .dense th { font-size: 10px; }
.size.waiting, .size.unknown { border: 1px solid var(--edge); }
.size.waiting { border-style: dotted; }
.size.absent::after { content: "·"; }
.size[aria-pressed="true"] { box-shadow: 0 0 0 1px var(--raised), 0 0 0 3px var(--ink); position: relative; }
.squares { display: grid; grid-template-columns: repeat(auto-fill, minmax(52px, 1fr)); gap: 10px 6px; padding: 4px; text-align: center; }
.squares .size { font-size: 17px; }
.squares .size.long { font-size: 13px; }
@container (max-width: 500px) {
  table { border-spacing: 1px; }
  th, table .size { font-size: 11px; }
  table .size.long { font-size: 8px; }
}
.legend { display: grid; gap: 5px; margin: 0; padding: 0; list-style: none; }
.legend li { display: flex; align-items: center; gap: 9px; }
.legend .size { flex: none; width: 20px; }
.parts { display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); align-items: start; }
.proof > .aside { margin-top: 8px; }
ol { margin: 6px 0; padding-left: 22px; }
ol li { margin: 4px 0; }
ol:has(li:only-child) { padding: 0; list-style: none; }
section { break-inside: avoid; }
.chip { padding: 0 4px; border-radius: 4px; white-space: nowrap; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
.pictures { display: flex; flex-wrap: wrap; align-items: end; gap: 8px 16px; }
figure { max-width: 100%; margin: 0; text-align: center; }
figure svg { display: block; max-width: 100%; }
@media (forced-colors: active) {
  .size { border: 1px solid; }
  .size[aria-pressed="true"], .row [aria-pressed="true"] { outline: 3px solid Highlight; }
}
@media print { .foot, .row, .chosen, .guess .plain { display: none; } }`;
