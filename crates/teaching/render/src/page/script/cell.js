// How one cell looks. Each kind has its own shape: a full disc, a ring, a square and a diamond.

/** @import { Brush } from "./brush.js" */

/**
 * @typedef {object} CellLook
 * @property {string} kind
 * @property {string} label
 * @property {"searched" | "mark"} [tint]
 * @property {number} [number] Its distance, or the digit that it held.
 * @property {boolean} [isOldDigit]
 * @property {string} [letter]
 * @property {boolean} [isMeal]
 * @property {boolean} [isExpanding]
 */

/** Below this many pixels to a cell, its words take more of it. */
const ROOMY_CELL = 52;

/** @param {Brush} brush */
export function isDense(brush) {
  return brush.pixelsPerCell < ROOMY_CELL;
}

/**
 * What lies under the arrows and the path. Walls do, so that a wrong path through one can be seen.
 * @param {Brush} brush
 * @param {number[]} centre
 * @param {CellLook} look
 */
export function drawGround(brush, [x, y], { kind, tint, isExpanding }) {
  const half = 50 - 50 / brush.pixelsPerCell;
  if (isExpanding) brush.square(x, y, 50, "track");
  brush.square(x, y, isExpanding ? 42 : half, tint ?? "water");
  if (kind === "b") brush.square(x, y, 45, "wall");
}

/**
 * @param {Brush} brush
 * @param {number[]} centre
 * @param {CellLook} look
 */
export function drawContents(brush, [x, y], look) {
  const dense = isDense(brush);
  const { kind, number, letter } = look;
  const makesRoom = dense && number !== undefined && kind !== "b";
  if (kind !== "w") drawPiece(brush, makesRoom ? [x + 14, y + 16] : [x, y], look);
  if (number !== undefined) drawNumber(brush, [x, y], number, look);
  if (letter) {
    const [offset, radius, size] = dense ? [27, 25, 46] : [34, 15, 24];
    brush.disc(x + offset, y - offset, radius, "ink");
    brush.text(x + offset, y - offset - size / 12, letter, size, "paper", { isBold: true });
  }
}

/**
 * An old digit stands in the corner and is struck out, so that it is not taken for a fish.
 * @param {Brush} brush
 * @param {number[]} centre
 * @param {number} number
 * @param {CellLook} look
 */
function drawNumber(brush, [x, y], number, { kind, tint, isOldDigit }) {
  const dense = isDense(brush);
  if (dense && kind === "w" && !isOldDigit) {
    // The path would otherwise strike the number through.
    brush.disc(x, y, number > 99 ? 38 : 27, tint ?? "water");
    return brush.text(x, y, number, 52, "ink");
  }
  const [left, up, size, widest] = dense ? [number > 9 ? 20 : 29, 28, 46, 54] : [34, 34, 22, 28];
  brush.text(x - left, y - up, number, size, "ink", { widest });
  const reach = size / 2.5;
  if (isOldDigit) brush.line([[x - left - reach, y - up + reach], [x - left + reach, y - up - reach]], size / 11, "second");
}

/**
 * @param {Brush} brush
 * @param {number[]} centre
 * @param {CellLook} look
 */
function drawPiece(brush, [x, y], { kind, label, isMeal }) {
  if (isMeal) {
    brush.disc(x, y, 41, "track");
    brush.disc(x, y, 33, "paper");
  }
  if (kind === "s") brush.polygon([[x, y - 46], [x + 46, y], [x, y + 46], [x - 46, y]], "track");
  if (kind === "e") brush.disc(x, y, 29, "edible");
  if (kind === "p") {
    brush.disc(x, y, 31, "muted");
    brush.disc(x, y, 27, "paper");
  }
  const colour = kind === "p" || kind === "b" ? "ink" : "paper";
  // The corners of a wider text would leave the diamond.
  brush.text(x, y, label, isDense(brush) ? 48 : 38, colour, { isBold: true, widest: 54 });
}
