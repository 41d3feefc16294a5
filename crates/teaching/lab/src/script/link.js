// The view as a fragment, such as `#grid=902/300/101&left=heap&right=naive:DRUL&meal=1&pop=3`.

/** @import { Position, Unit } from "../../../render/src/page/script/types.js" */
/** @import { View } from "./engine.js" */

/**
 * @param {View} view
 * @param {Position} position
 * @param {string} lang
 */
export function fragmentOf({ grid, left, right }, { index, unit, step }, lang) {
  const inTheSearch = { meal: "", level: `&level=${step}`, pop: `&pop=${step + 1}` }[unit];
  return `#grid=${grid}&left=${left}&right=${right}&meal=${index + 1}${inTheSearch}&lang=${lang}`;
}

/**
 * What the link leaves out comes from `usual`. The engine judges the grid and the subjects.
 * @param {string} fragment
 * @param {View} usual
 * @returns {{view: View, position: Partial<Position>}}
 */
export function readFragment(fragment, usual) {
  const fields = new URLSearchParams(fragment.slice(1));
  const isKnown = ["grid", "left", "right", "meal", "level", "pop", "lang"].some((name) => fields.has(name));
  if (fields.size > 0 && !isKnown) throw new Error("");
  /** @param {string} name */
  const number = (name) => {
    const text = fields.get(name) ?? "1";
    if (!/^\d{1,6}$/.test(text)) throw new Error("");
    return Number(text);
  };
  /** @param {keyof View} name */
  const field = (name) => fields.get(name) ?? usual[name];

  /** @type {Unit} */
  const unit = fields.has("pop") ? "pop" : fields.has("level") ? "level" : "meal";
  const inTheSearch = { unit, step: unit === "level" ? number("level") : number("pop") - 1 };
  return {
    view: { grid: field("grid"), left: field("left"), right: field("right") },
    position: fields.has("meal") ? { ...inTheSearch, index: number("meal") - 1 } : inTheSearch,
  };
}

/** @param {string} fragment */
export function languageOf(fragment) {
  const wanted = new URLSearchParams(fragment.slice(1)).get("lang") ?? navigator.language;
  return wanted.startsWith("ko") ? "ko" : "en";
}
