// Puts a show on the page, and plays it.

import { addControls } from "./controls.js";
import { addElement, setText } from "./dom.js";
import { addLegend } from "./legend.js";
import { addPanel } from "./panel.js";
import { clamped, lastStep, stepped, wholeMeal } from "./position.js";

/** @import { Position, Show } from "./types.js" */

/** One for the page, so that a new show stops the one before. */
let playTimer = 0;

function stopPlaying() {
  clearInterval(playTimer);
  playTimer = 0;
}

/**
 * @param {Element} parent
 * @param {Show} show
 * @returns {(position: Position) => void} Brings the story up to date.
 */
function addExplanation(parent, show) {
  const { words, twin } = show;
  const aside = addElement(parent, "aside");
  addElement(aside, "p", "note", show.note ?? "");
  const story = Object.assign(addElement(aside, "p"), { id: "story" });
  if (twin) {
    const box = Object.assign(addElement(aside, "div"), { id: "twin" });
    addPanel(box, show, "")(twin, wholeMeal(0));
    addElement(box, "p", "", words.twin_explained);
  }
  addLegend(aside, show);
  addElement(aside, "p", "", show.omission ?? "");
  const keys = show.isHunt ? words.hunt_keys : words.dump_keys;
  addElement(aside, "p", "quiet keys", show.parting === null ? keys : `${keys} · ${words.parting_key}`);

  return ({ index, unit, step }) => {
    const isDone = step >= lastStep(show, index, unit);
    setText(story, isDone ? show.stops[index].story.join("\n") : words.how_a_search_goes);
  };
}

/** A page that became too short for its scroll position would jump. */
function holdScrollPosition() {
  document.body.style.minHeight = `${Math.floor(scrollY) + innerHeight}px`;
}

/**
 * Replaces whatever `root` held.
 * @param {HTMLElement} root
 * @param {Show} show
 * @param {Partial<Position> | null} [start] By default, where the hunts part.
 * @param {(position: Position) => void} [onMove]
 */
export function mountViewer(root, show, start, onMove) {
  stopPlaying();
  holdScrollPosition();
  let position = clamped(show, { index: show.parting ?? 0, unit: show.startsWithPops ? "pop" : "meal", step: 0, ...start });
  root.replaceChildren();
  root.className = show.side > 8 ? "viewer large" : "viewer";
  root.style.setProperty("--side", String(show.side));
  root.style.setProperty("--tracks", String(show.tracks.length));

  /** @param {Position} next */
  const moveTo = (next) => {
    holdScrollPosition();
    position = next;
    panels.forEach((draw, track) => draw(show.tracks[track].snapshots[position.index], position));
    explain(position);
    updateControls(playTimer !== 0);
    onMove?.(position);
  };
  /** @param {Position} next */
  const goTo = (next) => {
    stopPlaying();
    moveTo(next);
  };
  const following = () => stepped(show, position, position.unit, 1);
  const togglePlay = () => {
    if (playTimer) return goTo(position);
    if (show.stops.length === 1 && position.unit === "meal") position = { index: 0, unit: "pop", step: 0 };
    const isLong = position.unit === "meal" ? show.stops.length > 40 : show.side > 8;
    const advance = () => {
      position = following() ?? position;
      if (!following()) stopPlaying();
      moveTo(position);
    };
    playTimer = setInterval(advance, isLong ? 200 : 800);
    moveTo(following() ? position : { ...position, index: 0, step: 0 });
  };

  const updateControls = addControls(root, show, { position: () => position, goTo, togglePlay });
  const stage = addElement(root, "div", "stage");
  const tracks = addElement(stage, "div", "tracks");
  const panels = show.tracks.map((track) => addPanel(tracks, show, track.label));
  const explain = addExplanation(stage, show);
  moveTo(position);
}
