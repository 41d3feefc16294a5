// Holds the lab's state, and connects its parts.

import { addElement, byId } from "../../../render/src/page/script/dom.js";
import { bindTheme } from "../../../render/src/page/script/theme.js";
import { mountViewer } from "../../../render/src/page/script/viewer.js";
import { mountEditor } from "./editor.js";
import { startEngine } from "./engine.js";
import { fragmentOf, languageOf, readFragment } from "./link.js";
import { resized, sideOf } from "./painting.js";
import { mountPasteBox } from "./paste.js";
import { addSubjectPicker, fillExamples } from "./pickers.js";
import { drawTable } from "./table.js";

/** @import { Position } from "../../../render/src/page/script/types.js" */
/** @import { Example, View } from "./engine.js" */

const ask = await startEngine(byId("module").textContent ?? "");
const sides = /** @type {HTMLSelectElement} */ (byId("side"));

let lang = languageOf(location.hash);
let menus = ask("menus", lang);
const repeatPasteError = mountPasteBox((text) => ask("read", lang, { text }), showPasted);
let parts = speak(lang);
const current = { view: menus.start, input: "", position: /** @type {Position | null} */ (null), fragment: "" };
/** @type {{view: View, position: Position | null}[]} */
const earlier = [];
/** The last change of side, and the grid from before the run of such changes. */
let resizing = { original: "", view: /** @type {View | null} */ (null) };
let addressTimer = 0;
let usesPointer = true;

/**
 * @param {string} message
 * @param {boolean} [isError]
 */
function tell(message, isError = false) {
  byId("message").textContent = message || menus.words.lab_paint;
  byId("message").classList.toggle("error", isError);
}

/**
 * What the engine refuses changes nothing, and its reason is shown.
 * @param {() => string | void} action It may give a remark.
 * @param {string} [preface] Comes before the reason.
 */
function attempt(action, preface = "") {
  try {
    tell(action() ?? "");
  } catch (error) {
    tell(`${preface} ${error instanceof Error ? error.message : ""}`.trim(), true);
  }
}

/** @param {Position} position */
function remember(position) {
  Object.assign(current, { position, fragment: fragmentOf(current.view, position, lang) });
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", current.fragment), 300);
}

/**
 * @param {View} view
 * @param {Partial<Position> | null} position
 */
function present(view, position) {
  const { grid, input, rows, show } = ask("view", lang, view);
  Object.assign(current, { view: { ...view, grid }, input });
  parts.drawGrid(grid);
  parts.pickLeft(view.left);
  parts.pickRight(view.right);
  sides.value = String(show.side);
  byId("undo").ariaDisabled = String(earlier.length === 0);
  drawTable(byId("answers"), rows, menus.words);
  mountViewer(byId("viewer"), show, position, remember);
}

/**
 * @param {Partial<View>} changes
 * @param {Position | null} [position]
 * @param {boolean} [continuesTheLast] One undo then takes back both.
 */
function change(changes, position = null, continuesTheLast = false) {
  const before = { view: current.view, position: current.position };
  present({ ...before.view, ...changes }, position);
  if (!continuesTheLast) earlier.push(before);
  byId("undo").ariaDisabled = "false";
}

function undo() {
  const last = earlier.pop();
  if (last) attempt(() => present(last.view, last.position));
}

/**
 * Typing 15 into the menu passes through 10, so a run of changes starts each time from the same grid.
 * @param {number} side
 */
function resize(side) {
  const continuesARun = resizing.view === current.view;
  const original = continuesARun ? resizing.original : current.view.grid;
  change({ grid: resized(original, side) }, null, continuesARun);
  resizing = { original, view: current.view };
}

/** @param {import("./engine.js").Found} found */
function adopt({ grid, message }) {
  change({ grid });
  return message;
}

/**
 * On a phone, the box for pasting is far below the grid.
 * @param {import("./engine.js").Found} found
 */
function showPasted(found) {
  attempt(() => adopt(found));
  byId("workshop").scrollIntoView({ block: "nearest" });
}

/** @param {Example} example */
function load({ name, view }) {
  if (view) return change(view);
  const seed = Math.floor(Math.random() * 2 ** 32);
  return adopt(ask("preset", lang, { name, side: sideOf(current.view.grid), seed }));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell(menus.words.lab_copied);
  } catch {
    tell(`${menus.words.lab_copy_by_hand}\n`);
    getSelection()?.selectAllChildren(Object.assign(addElement(byId("message"), "span", "", text), { id: "copied" }));
  }
}

function focusViewer() {
  byId("viewer").focus({ preventScroll: true });
}

/** @param {string} newLang All that depends on it is built anew. */
function speak(newLang) {
  lang = newLang;
  menus = ask("menus", lang);
  const { words } = menus;
  document.documentElement.lang = lang;
  document.title = words.lab_title;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words[element.getAttribute("data-text") ?? ""];
  }
  byId("pasted").ariaLabel = words.lab_paste;
  byId("language").textContent = lang === "ko" ? "English" : "한국어";
  bindTheme(byId("theme"), words);
  fillExamples(/** @type {HTMLSelectElement} */ (byId("examples")), menus, (example) => attempt(() => load(example)));
  byId("pickers").replaceChildren();
  repeatPasteError();
  return {
    drawGrid: mountEditor(words, (grid, continuesAStroke) => attempt(() => change({ grid }, null, continuesAStroke)), undo),
    pickLeft: addSubjectPicker(byId("pickers"), "left", menus, (left) => attempt(() => change({ left }, current.position))),
    pickRight: addSubjectPicker(byId("pickers"), "right", menus, (right) => attempt(() => change({ right }, current.position))),
  };
}

function followTheLink() {
  parts = speak(languageOf(location.hash));
  present(menus.start, null);
  // A link that cannot be read stays in the address bar, to be mended.
  clearTimeout(addressTimer);
  attempt(() => {
    const { view, position } = readFragment(location.hash, menus.start);
    present(view, position);
  }, menus.words.lab_bad_link);
  focusViewer();
}

byId("language").onclick = () => {
  parts = speak(lang === "ko" ? "en" : "ko");
  attempt(() => present(current.view, current.position));
};
byId("shrink").onclick = () => attempt(() => adopt(ask("shrink", lang, current.view)));
byId("undo").onclick = undo;
byId("copy").onclick = () => copy(current.input);
byId("share").onclick = () => copy(location.href.split("#")[0] + current.fragment);
for (const side of menus.sides) sides.add(new Option(String(side)));
sides.onchange = () => attempt(() => resize(Number(sides.value)));

// Whoever clicks or picks with a pointer expects the keys to step next. A keyboard keeps its place.
document.addEventListener("pointerdown", () => (usesPointer = true));
document.addEventListener("keydown", () => (usesPointer = false));
document.addEventListener("click", () => {
  if (usesPointer && document.activeElement?.matches("button:not(nav *)")) focusViewer();
});
document.addEventListener("change", ({ target }) => {
  if (usesPointer && target instanceof HTMLSelectElement) focusViewer();
});

byId("rules").toggleAttribute("open", innerWidth >= 900);
window.onhashchange = followTheLink;
byId("lab").hidden = false;
followTheLink();
