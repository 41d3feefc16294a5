// The brushes, and the grid that they paint.

import { rowAndCol } from "../../../render/src/page/script/board.js";
import { addElement, byId, filled } from "../../../render/src/page/script/dom.js";
import { SHARK_DIGIT, painted, sideOf } from "./painting.js";
import { watchStrokes } from "./strokes.js";

const BRUSHES = [..."0123456", SHARK_DIGIT];

/**
 * @param {Record<string, string>} words
 * @param {(grid: string, continuesAStroke: boolean) => void} onPaint
 * @param {() => void} undo
 * @returns {(grid: string) => void} Draws.
 */
export function mountEditor(words, onPaint, undo) {
  const cells = byId("cells");
  let grid = "";
  let brush = "1";
  let stroke = { digit: brush, hasPainted: false };
  /** @param {string} digit */
  const nameOf = (digit) => ({ 0: words.lab_water, 9: words.key_shark })[digit] ?? filled(words.lab_fish, { size: digit });
  /** @param {EventTarget | null} target Gives its index in the grid's text, or -1 if it is no cell. */
  const cellOf = (target) => Number((target instanceof HTMLElement && target.dataset.at) || -1);
  /**
   * The cells that a line crosses, as indexes in the grid's text.
   * @param {number[]} from
   * @param {number[]} to
   */
  const cellsAlong = ([x, y], [toX, toY]) => {
    const [box, side] = [cells.getBoundingClientRect(), sideOf(grid)];
    const pixels = Math.ceil(Math.hypot(toX - x, toY - y)) || 1;
    const crossed = new Set();
    for (let pixel = 0; pixel <= pixels; pixel++) {
      const col = Math.floor((side * (x + ((toX - x) * pixel) / pixels - box.x - scrollX)) / box.width);
      const row = Math.floor((side * (y + ((toY - y) * pixel) / pixels - box.y - scrollY)) / box.height);
      if (Math.min(row, col) >= 0 && Math.max(row, col) < side) crossed.add(row * (side + 1) + col);
    }
    return [...crossed];
  };
  /** @param {number[]} crossed */
  const extendStroke = (crossed) => {
    const next = crossed.reduce((next, cell) => painted(next, cell, stroke.digit), grid);
    if (next === grid) return;
    onPaint(next, stroke.hasPainted);
    stroke.hasPainted = true;
  };
  /**
   * @param {number} cell
   * @param {string} digit
   */
  const paint = (cell, digit) => {
    stroke = { digit, hasPainted: false };
    if (cell >= 0) extendStroke([cell]);
  };

  byId("brushes").replaceChildren();
  for (const digit of BRUSHES) {
    const button = addElement(byId("brushes"), "button", "", digit);
    button.dataset.digit = digit;
    button.title = button.ariaLabel = nameOf(digit);
    button.ariaPressed = String(digit === brush);
    button.onclick = () => {
      brush = digit;
      for (const other of byId("brushes").children) other.ariaPressed = String(other === button);
    };
  }

  cells.ariaLabel = words.lab_grid;
  watchStrokes(cells, {
    begin(point) {
      const [cell = -1] = cellsAlong(point, point);
      // A stroke that starts on the shark drags it.
      paint(cell, grid[cell] === SHARK_DIGIT ? SHARK_DIGIT : brush);
    },
    // A dragged shark passes over fish, and does not wipe them out.
    extend: (from, to) => extendStroke(cellsAlong(from, to).filter((cell) => stroke.digit !== SHARK_DIGIT || "09".includes(grid[cell]))),
    cancel: () => stroke.hasPainted && undo(),
  });
  cells.onclick = ({ target }) => paint(cellOf(target), brush);
  cells.onkeydown = (event) => {
    const [cell, stride] = [cellOf(event.target), sideOf(grid) + 1];
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -stride, ArrowDown: stride }[event.key];
    const digit = [" ", "Enter"].includes(event.key) ? brush : BRUSHES.find((digit) => digit === event.key);
    if (move) /** @type {HTMLElement | null} */ (cells.querySelector(`[data-at="${cell + move}"]`))?.focus();
    if (digit) paint(cell, digit);
    if (move || digit) event.preventDefault();
  };

  return (newGrid) => {
    grid = newGrid;
    const [digits, side] = [[...grid.replaceAll("/", "")], sideOf(grid)];
    cells.style.setProperty("--side", String(side));
    if (cells.children.length !== digits.length) cells.replaceChildren();
    digits.forEach((digit, cell) => {
      const button = /** @type {HTMLElement} */ (cells.children[cell] ?? addElement(cells, "button"));
      button.textContent = button.dataset.digit = digit;
      const [row, col] = rowAndCol(cell, side);
      button.dataset.at = String(cell + row);
      button.ariaLabel = `(${row}, ${col}) ${nameOf(digit)}`;
      // Tab stops once, at the shark. The arrow keys lead on from there.
      button.tabIndex = digit === SHARK_DIGIT ? 0 : -1;
    });
  };
}
