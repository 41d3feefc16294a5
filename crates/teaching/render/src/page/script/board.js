// One grid, at one moment of its search.

import { CELL, keepPainted } from "./brush.js";
import { drawContents, drawGround, isDense } from "./cell.js";
import { addElement } from "./dom.js";

/** @import { Brush } from "./brush.js" */
/** @import { CellLook } from "./cell.js" */
/** @import { Moment } from "./search.js" */
/** @import { Snapshot } from "./types.js" */

/**
 * @param {Snapshot} snapshot
 * @param {Moment} moment
 * @param {string} letters
 * @returns {CellLook[]}
 */
function cellLooks(snapshot, { isDone, reached, expanding }, letters) {
  /** @type {CellLook[]} */
  const looks = [...snapshot.kinds].map((kind, cell) => ({
    kind,
    label: kind === "s" ? snapshot.shark : snapshot.digits[cell],
  }));
  for (const [cell, number] of reached) Object.assign(looks[cell], { number, tint: "searched" });
  for (const [cell, number] of snapshot.changed) Object.assign(looks[cell], { number, isOldDigit: true, tint: "mark" });
  snapshot.tied.forEach((cell, place) => {
    // A search that stops early has not reached all the tied fish, which show once it is done.
    if (!isDone && looks[cell].number === undefined) return;
    Object.assign(looks[cell], { letter: letters[Math.min(place, letters.length - 1)], tint: "mark" });
  });
  const meal = snapshot.path.at(-1);
  if (isDone && meal !== undefined) Object.assign(looks[meal], { isMeal: true, tint: "mark" });
  if (expanding !== null) looks[expanding].isExpanding = true;
  return looks;
}

/**
 * @param {number} cell
 * @param {number} side
 */
export function rowAndCol(cell, side) {
  return [Math.floor(cell / side), cell % side];
}

/**
 * It crosses the edge between two neighbours.
 * @param {Brush} brush
 * @param {number[]} from
 * @param {number[]} to
 */
function drawArrow(brush, [x, y], to) {
  const [right, down] = [Math.sign(to[0] - x), Math.sign(to[1] - y)];
  const outline = [[31, -2], [52, -2], [52, -10], [70, 0], [52, 10], [52, 2], [31, 2]];
  brush.polygon(
    outline.map(([along, across]) => [x + right * along + down * across, y + down * along + right * across]),
    "muted",
  );
}

/**
 * @param {Element} parent
 * @param {number} side
 * @param {string} letters
 * @returns {(snapshot: Snapshot, moment: Moment) => void} Draws.
 */
export function addBoard(parent, side, letters) {
  const axis = side <= 4 ? 36 : 58;
  const canvas = Object.assign(addElement(parent, "canvas", "board"), { role: "img" });
  /** @type {{snapshot: Snapshot, moment: Moment} | null} */
  let shown = null;
  /** @param {number} cell */
  const centreOf = (cell) => rowAndCol(cell, side).reverse().map((line) => (line + 0.5) * CELL);

  const repaint = keepPainted(canvas, -axis, side * CELL + 8, (brush) => {
    if (!shown) return;
    const { snapshot, moment } = shown;
    const looks = cellLooks(snapshot, moment, letters);
    for (let line = 0; line < side; line++) {
      const [along, size] = [(line + 0.5) * CELL, isDense(brush) ? 44 : 22];
      brush.text(along, -axis / 2, line, size, "muted");
      brush.text(-axis / 2, along, line, size, "muted");
    }
    const middle = (side * CELL) / 2;
    brush.square(middle, middle, middle + 50 / brush.pixelsPerCell, "rule");
    looks.forEach((look, cell) => drawGround(brush, centreOf(cell), look));
    for (const [from, to] of moment.arrows) drawArrow(brush, centreOf(from), centreOf(to));
    if (moment.isDone) brush.line(snapshot.path.map(centreOf), 8, "track");
    looks.forEach((look, cell) => drawContents(brush, centreOf(cell), look));
  });

  return (snapshot, moment) => {
    shown = { snapshot, moment };
    canvas.ariaLabel = `${snapshot.heading}, ${snapshot.detail}`;
    repaint();
  };
}
