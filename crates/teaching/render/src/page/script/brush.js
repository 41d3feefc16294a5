// Draws on a canvas, in the colours of the style sheet. SVG would take 80 ms a step at side 40.

/** A cell's side, in the units of the drawing. */
export const CELL = 100;

/**
 * @typedef {{isBold?: boolean, widest?: number}} TextStyle A wider text is condensed.
 *
 * A colour is the name of a CSS variable.
 * @typedef {object} Brush
 * @property {number} pixelsPerCell
 * @property {(x: number, y: number, half: number, colour: string) => void} square
 * @property {(x: number, y: number, radius: number, colour: string) => void} disc
 * @property {(points: number[][], colour: string) => void} polygon
 * @property {(points: number[][], width: number, colour: string) => void} line
 * @property {(x: number, y: number, text: string | number, size: number, colour: string, style?: TextStyle) => void} text
 */

/**
 * Clears the canvas, and fits it to its box.
 * @param {HTMLCanvasElement} canvas
 * @param {number} start The least x and y that are drawn.
 * @param {number} end The greatest.
 * @returns {Brush | null} Null while the canvas is hidden.
 */
function brushFor(canvas, start, end) {
  const context = canvas.getContext("2d");
  if (!context || canvas.clientWidth === 0) return null;
  canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
  const scale = canvas.width / (end - start);
  context.setTransform(scale, 0, 0, scale, -start * scale, -start * scale);
  Object.assign(context, { textAlign: "center", lineJoin: "round" });

  const style = getComputedStyle(canvas);
  /** @type {Record<string, string>} */
  const colours = {};
  /** @param {string} name */
  const begin = (name) => {
    context.fillStyle = colours[name] ??= style.getPropertyValue(`--${name}`);
    context.beginPath();
  };
  let font = "";
  return {
    pixelsPerCell: (canvas.clientWidth * CELL) / (end - start),
    square(x, y, half, colour) {
      begin(colour);
      context.fillRect(x - half, y - half, 2 * half, 2 * half);
    },
    disc(x, y, radius, colour) {
      begin(colour);
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    },
    polygon(points, colour) {
      begin(colour);
      for (const [x, y] of points) context.lineTo(x, y);
      context.fill();
    },
    line(points, lineWidth, colour) {
      begin(colour);
      for (const [x, y] of points) context.lineTo(x, y);
      Object.assign(context, { lineWidth, strokeStyle: context.fillStyle }).stroke();
    },
    text(x, y, text, size, colour, { isBold = false, widest = 0.76 * CELL } = {}) {
      begin(colour);
      const wanted = `${isBold ? 700 : 400} ${size}px system-ui, sans-serif`;
      if (font !== wanted) context.font = font = wanted;
      // Digits stand about 0.72 of the size tall.
      context.fillText(String(text), x, y + 0.36 * size, widest);
    },
  };
}

/**
 * Paints now, and again whenever the size or the theme changes.
 * @param {HTMLCanvasElement} canvas
 * @param {number} start
 * @param {number} end
 * @param {(brush: Brush) => void} paint
 * @returns {() => void} Paints again.
 */
export function keepPainted(canvas, start, end, paint) {
  const repaint = () => {
    const brush = brushFor(canvas, start, end);
    if (brush) paint(brush);
  };
  new ResizeObserver(repaint).observe(canvas);
  canvas.addEventListener("themechange", repaint);
  return repaint;
}
