import { keepPainted } from "./brush.js";
import { drawContents, drawGround } from "./cell.js";
import { addElement } from "./dom.js";

/** @import { Show } from "./types.js" */
/** @import { CellLook } from "./cell.js" */

/** @type {Record<string, CellLook>} */
const HUNT_KEYS = {
  key_shark_with_size: { kind: "s", label: "2" },
  key_edible: { kind: "e", label: "1" },
  key_passable: { kind: "p", label: "2" },
  key_blocking: { kind: "b", label: "3" },
  key_meal: { kind: "e", label: "1", tint: "mark", isMeal: true },
  key_distance: { kind: "w", label: "", tint: "searched", number: 2 },
  key_tie: { kind: "w", label: "", tint: "mark", letter: "a" },
  key_popped: { kind: "w", label: "", isExpanding: true },
};

/** @type {Record<string, CellLook>} */
const DUMP_KEYS = {
  key_shark: { kind: "s", label: "9" },
  key_fish: { kind: "p", label: "2" },
  key_changed: { kind: "w", label: "", tint: "mark", number: 1, isOldDigit: true },
};

/**
 * @param {Element} parent
 * @param {Show} show
 */
export function addLegend(parent, show) {
  const list = addElement(parent, "ul", "legend quiet");
  const keys = { ...(show.isHunt ? HUNT_KEYS : DUMP_KEYS) };
  if (show.twin) keys.key_changed = DUMP_KEYS.key_changed;
  for (const [name, look] of Object.entries(keys)) {
    const item = addElement(list, "li");
    keepPainted(addElement(item, "canvas"), -50, 50, (brush) => {
      brush.square(0, 0, 50, "rule");
      drawGround(brush, [0, 0], look);
      drawContents(brush, [0, 0], look);
    });
    item.append(show.words[name]);
  }
}
