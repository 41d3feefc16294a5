// The buttons, the slider and the keys.

import { addElement, filled } from "./dom.js";
import { lastStep, stepped, wholeMeal } from "./position.js";

/** @import { Position, Show, Unit } from "./types.js" */

/**
 * @typedef {object} Player
 * @property {() => Position} position
 * @property {(position: Position) => void} goTo
 * @property {() => void} togglePlay
 */

/**
 * The keys that step back and on. They are named by their place, so they work in any layout, and
 * with Hangul input.
 * @type {Record<Unit, [string, string]>}
 */
const STEP_KEYS = { meal: ["ArrowLeft", "ArrowRight"], level: ["ArrowUp", "ArrowDown"], pop: ["Comma", "Period"] };

/**
 * @param {Show} show
 * @param {Position} position
 */
function counterText(show, { index, unit, step }) {
  const [{ counter }, last] = [show.stops[index], lastStep(show, index, unit)];
  if (step >= last) return counter;
  const numbers = { pop: step + 1, level: step, last: unit === "pop" ? last : last - 1 };
  return `${counter}, ${filled(show.words[`${unit}_counter`], numbers)}`;
}

/**
 * The viewer has the keys only while it holds the focus and can be seen.
 * @param {HTMLElement} root
 * @param {Map<string, () => void>} keys
 */
function bindKeys(root, keys) {
  root.tabIndex = 0;
  root.onkeydown = (event) => {
    const { target, code, altKey, ctrlKey, metaKey } = event;
    const isTheTargets = code === "Space" ? target instanceof HTMLButtonElement : target instanceof HTMLInputElement && code.startsWith("Arrow");
    const { top, bottom } = root.getBoundingClientRect();
    if (!keys.has(code) || isTheTargets || altKey || ctrlKey || metaKey || bottom < 0 || top > innerHeight) return;
    event.preventDefault();
    keys.get(code)?.();
  };
}

/**
 * A control that can do nothing is dimmed, and is then inert. Leaving it out would move the others while one paints.
 * @param {HTMLElement} root
 * @param {Show} show
 * @param {Player} player
 * @returns {(isPlaying: boolean) => void} Brings them up to date.
 */
export function addControls(root, show, player) {
  const { words, parting } = show;
  const nav = Object.assign(addElement(root, "nav"), { ariaLabel: words.playback });
  const canPlay = show.stops.length > 1 || lastStep(show, 0, "pop") > 0;
  const togglePlay = () => {
    if (canPlay) player.togglePlay();
  };
  const keys = new Map([["Space", togglePlay]]);
  /** @type {[HTMLElement, () => Position | null][]} */
  const movers = [];
  /** @type {(parent: Element, id: string, text: string, key: string, target: () => Position | null) => HTMLElement} */
  const addMover = (parent, id, text, key, target) => {
    const go = () => {
      const next = target();
      if (next) player.goTo(next);
    };
    const button = Object.assign(addElement(parent, "button", "", text), { id, onclick: go });
    keys.set(key, go);
    movers.push([button, target]);
    return button;
  };

  for (const unit of /** @type {Unit[]} */ (show.isHunt ? ["meal", "level", "pop"] : ["meal"])) {
    const [pair, noun, [backKey, onKey]] = [addElement(nav, "span", "pair"), show.isHunt ? unit : "frame", STEP_KEYS[unit]];
    const back = addMover(pair, `previous-${unit}`, "‹", backKey, () => stepped(show, player.position(), unit, -1));
    const on = addMover(pair, `next-${unit}`, `${words[`${noun}_button`]} ›`, onKey, () => stepped(show, player.position(), unit, 1));
    [back.ariaLabel, on.ariaLabel] = [words[`previous_${noun}`], words[`next_${noun}`]];
  }
  const play = Object.assign(addElement(nav, "button"), { id: "play", onclick: togglePlay });
  play.ariaDisabled = String(!canPlay);
  if (show.tracks.length > 1) {
    const isThere = () => player.position().index === parting && player.position().unit === "meal";
    addMover(nav, "parting", words.jump_to_the_parting, "KeyD", () => (parting === null || isThere() ? null : wholeMeal(parting)));
  }
  const slider = Object.assign(addElement(nav, "input"), { id: "slider", type: "range", ariaLabel: words.position });
  Object.assign(slider, { min: 0, max: show.stops.length - 1, disabled: show.stops.length === 1 });
  slider.oninput = () => player.goTo(wholeMeal(Number(slider.value)));
  const counter = Object.assign(addElement(nav, "output", "quiet"), { id: "counter" });
  bindKeys(root, keys);

  return (isPlaying) => {
    play.textContent = isPlaying ? words.pause : words.play;
    // A button that was really disabled would lose the focus.
    for (const [button, target] of movers) button.ariaDisabled = String(target() === null);
    slider.value = String(player.position().index);
    counter.textContent = counterText(show, player.position());
  };
}
