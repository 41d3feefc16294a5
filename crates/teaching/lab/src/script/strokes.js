// Tells a stroke of the brush from a gesture that moves the page.

/** A finger shows what it is doing within this many pixels. Browsers start to scroll a little later. */
const DECISIVE_DISTANCE = 8;
/** A finger paints only if it sets out this many times as far sideways as up or down. */
const LEAST_FLATNESS = 3;

/**
 * Points are in the page's pixels.
 * @typedef {object} StrokeListener
 * @property {(point: number[]) => void} begin
 * @property {(from: number[], to: number[]) => void} extend
 * @property {() => void} cancel The stroke was the start of a pinch or a scroll after all.
 */

/**
 * A tap is not a stroke. It arrives as a `click`, which browsers leave out when a touch stops a flick.
 * A second call replaces the first one's listener.
 * @param {HTMLElement} surface
 * @param {StrokeListener} listener
 */
export function watchStrokes(surface, listener) {
  /** @type {{point: number[], hasBegun: boolean} | null} */
  let stroke = null;
  const cancel = () => {
    if (stroke?.hasBegun) listener.cancel();
    stroke = null;
  };

  surface.onpointerdown = ({ pageX, pageY, button, isPrimary, pointerType }) => {
    const isMouse = pointerType === "mouse";
    // On a zoomed page, a finger that goes sideways is panning.
    const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
    if (button !== 0 || !isPrimary || (isZoomed && !isMouse)) return;
    stroke = { point: [pageX, pageY], hasBegun: isMouse };
    if (isMouse) listener.begin(stroke.point);
  };
  document.onpointermove = ({ pageX, pageY, buttons, isPrimary }) => {
    if (!stroke || buttons !== 1 || !isPrimary) return;
    if (!stroke.hasBegun) {
      const [across, down] = [Math.abs(pageX - stroke.point[0]), Math.abs(pageY - stroke.point[1])];
      if (Math.hypot(across, down) < DECISIVE_DISTANCE) return;
      if (across < LEAST_FLATNESS * down) return cancel();
      stroke.hasBegun = true;
      listener.begin(stroke.point);
    }
    listener.extend(stroke.point, [pageX, pageY]);
    stroke.point = [pageX, pageY];
  };
  // The browser gets every gesture that is not a stroke.
  surface.addEventListener("touchmove", (event) => {
    if (stroke?.hasBegun && event.cancelable) event.preventDefault();
  }, { passive: false });
  document.onpointerdown = ({ isPrimary }) => {
    if (!isPrimary) cancel();
  };
  document.onpointercancel = cancel;
  document.onpointerup = () => (stroke = null);
}
