// The worksheets page: choosing problems and paper, and keeping the pages in step.
import { readText } from "../shared/read-text.js";
import { SITE } from "../shared/site.js";
import { causeOf, element, find } from "./dom.js";
import { hasCode, pagesOf } from "./pages.js";
import { anotherLike, handoutFor, keyFor } from "./prover.js";
import { loadSheet, saveSheet, watchSheet } from "./store.js";

/** @import { Handout, Key } from "./prover.js" */
/** @typedef {{ handout?: Handout, key?: Key, fault?: string, isBusy?: boolean }} Work */

/** The prover's replies come in bursts, and a long sheet is too slow to redraw for each. */
const REDRAW_MILLISECONDS = 250;
const [classic, paper, copies] = ["#classic", "#paper", "#copies"].map((id) => find(id, HTMLSelectElement));
const [link, file, heading, cutOuts, key] = ["#link", "#file", "#heading", "#cut-outs", "#key"].map((id) => find(id, HTMLInputElement));
const [chosen, pages, fault, status, unsaved] = ["#chosen", "#pages", "#fault", "#status", "#unsaved"].map((id) => find(id, HTMLElement));
const printButton = find("#print", HTMLButtonElement);
const classicTitles = new Map([...classic.options].map(({ value, text }) => [value, text]));
/** What the prover has sent for each fragment. @type {Map<string, Work>} */
const works = new Map();
let sheet = loadSheet();
let additions = Promise.resolve();
let waiting = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let redrawTimer;

/** @param {string} fragment */
const titleOf = (fragment) => classicTitles.get(fragment) ?? works.get(fragment)?.handout?.heading ?? "Your problem";
/** @param {Work} work */
const isDone = (work) => Boolean(work.fault ?? (work.handout && (work.key || !sheet.hasKey)));

/**
 * What is known of a problem so far. Asks for whatever is still missing.
 * @param {string} fragment
 */
function workOn(fragment) {
  const work = works.get(fragment) ?? {};
  works.set(fragment, work);
  if (!work.isBusy && !isDone(work)) {
    work.isBusy = true;
    const step = work.handout ? keyFor(fragment).then((key) => ({ key })) : handoutFor(fragment).then((handout) => ({ handout }));
    step.catch((error) => ({ fault: causeOf(error) })).then((result) => {
      Object.assign(work, result, { isBusy: false });
      workOn(fragment);
      redrawTimer ??= setTimeout(show, REDRAW_MILLISECONDS);
    });
  }
  return work;
}

/** @type {(fragment: string, index: number) => HTMLElement} */
function row(fragment, index) {
  const { handout, key, fault } = workOn(fragment);
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const button = (label, act) => {
    const made = element("button", label);
    made.setAttribute("aria-label", `${label}: problem ${index + 1}`);
    made.addEventListener("click", act);
    return made;
  };
  const others = sheet.problems.filter((each) => each !== fragment);
  const notes = [
    fault && `Left out: ${fault}`,
    handout && !hasCode(handout) && "Its link is too long for a QR code.",
    key?.verdict === "unknown" && "The prover could not decide it, so the key says “Unknown”.",
  ];
  const actions = element(
    "div.actions",
    button("Another like this", () => add("No problem was added", async () => (await anotherLike(fragment, sheet.problems)).fragment)),
    index > 0 ? button("Move up", () => change({ problems: others.toSpliced(index - 1, 0, fragment) })) : "",
    button("Remove", () => change({ problems: others })),
  );
  return element("li", titleOf(fragment), element("p.fault", notes.filter(Boolean).join(" ")), actions);
}

function showStatus() {
  const all = sheet.problems.map(workOn);
  const [isReady, count] = [waiting === 0 && !redrawTimer && all.every(isDone), all.filter((work) => !work.fault).length];
  printButton.disabled = !isReady || count === 0;
  const ready = count === 0 ? "No problems yet." : `${count} ${count === 1 ? "problem" : "problems"}, ready to print.`;
  status.textContent = isReady ? ready : "Working…";
}

function show() {
  clearTimeout(redrawTimer);
  redrawTimer = undefined;
  const focused = chosen.contains(document.activeElement) ? document.activeElement?.getAttribute("aria-label") : undefined;
  chosen.replaceChildren(...sheet.problems.map(row));
  if (focused) ([...chosen.querySelectorAll("button")].find((each) => each.getAttribute("aria-label") === focused) ?? classic).focus();
  const items = sheet.problems.flatMap((fragment, index) => {
    const { handout, key, fault } = workOn(fragment);
    return handout && !fault ? [{ number: index + 1, title: titleOf(fragment), handout, key }] : [];
  });
  document.body.dataset.paper = sheet.paper;
  pages.replaceChildren(...pagesOf(items, sheet));
  showStatus();
}

/** @param {Partial<typeof sheet>} changes */
function change(changes) {
  sheet = { ...sheet, ...changes };
  unsaved.hidden = saveSheet(sheet);
  // Without storage the address holds the problems, so that they outlast a reload.
  if (!unsaved.hidden) history.replaceState(null, "", `#${sheet.problems.join("&")}`);
  show();
}

/**
 * Adds scenes in the order that they were given, and says whether this one was taken.
 * @param {string} failure How the message starts if it is refused.
 * @param {() => string | Promise<string>} getScene
 */
function add(failure, getScene) {
  if (waiting++ === 0) fault.textContent = "";
  showStatus();
  const added = additions.then(async () => {
    try {
      const handout = await handoutFor(await getScene());
      if (sheet.problems.includes(handout.fragment)) throw new Error("it is on the sheet already");
      works.set(handout.fragment, { handout });
      change({ problems: [...sheet.problems, handout.fragment] });
      return true;
    } catch (error) {
      fault.append(`${failure}: ${causeOf(error)} `);
      return false;
    } finally {
      waiting--;
      showStatus();
    }
  });
  additions = added.then(() => {});
  return added;
}

/** The address keeps its scenes until they are on the sheet, so that a reload can try again. */
async function addFromAddress() {
  const { hash } = location;
  const scenes = hash.slice(1).split("&").filter((part) => part.startsWith("s=") && !sheet.problems.includes(part));
  const taken = await Promise.all(scenes.map((scene) => add("The link was not added", () => scene)));
  if (taken.every(Boolean) && unsaved.hidden && location.hash === hash) history.replaceState(null, "", location.pathname);
}

function showSettings() {
  [heading.value, paper.value, copies.value] = [sheet.heading, sheet.paper, String(sheet.copies)];
  [cutOuts.checked, key.checked] = [sheet.hasCutOuts, sheet.hasKey];
}

find("#add-classic", HTMLElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const { value } = classic;
  add("The problem was not added", () => value);
});
find("#add-link", HTMLElement).addEventListener("submit", async (event) => {
  event.preventDefault();
  const { value } = link;
  if ((await add("The link was not added", () => value)) && link.value === value) link.value = "";
});
file.addEventListener("change", () => {
  for (const picked of file.files ?? []) add(`${picked.name} was not added`, () => readText(picked));
  file.value = "";
});
find("#settings", HTMLElement).addEventListener("input", () => {
  change({ heading: heading.value, paper: paper.value, copies: Number(copies.value), hasCutOuts: cutOuts.checked, hasKey: key.checked });
});
printButton.addEventListener("click", () => print());
addEventListener("hashchange", addFromAddress);
watchSheet((changed) => {
  sheet = changed;
  showSettings();
  show();
});

find("#local", HTMLElement).hidden = !/^((.+\.)?localhost|127\..+|\[::1\]|0\.0\.0\.0)$/.test(new URL(SITE ?? "http://localhost").hostname);
find("#controls", HTMLElement).hidden = false;
showSettings();
show();
addFromAddress();
