// The box for a pasted grid. Only the reader changes its text.

import { byId, storage } from "../../../render/src/page/script/dom.js";

/** @import { Found } from "./engine.js" */

const PASTED_KEY = "sharklab-pasted";

/**
 * @param {(text: string) => Found} read Throws as the engine does.
 * @param {(found: Found) => void} onRead
 * @returns {() => void} Words the error on show again, after a change of language.
 */
export function mountPasteBox(read, onRead) {
  const [box, message] = [/** @type {HTMLTextAreaElement} */ (byId("pasted")), byId("paste-message")];
  box.value = storage("sessionStorage")?.getItem(PASTED_KEY) ?? "";
  byId("paste").toggleAttribute("open", box.value !== "");
  window.onpagehide = () => storage("sessionStorage")?.setItem(PASTED_KEY, box.value);

  let lastText = "";
  /** @returns {{found?: Found, typo?: unknown}} */
  const readLastText = () => {
    try {
      message.textContent = "";
      return { found: read(lastText) };
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      message.textContent = error.message;
      return { typo: error.cause };
    }
  };

  byId("read").onclick = () => {
    lastText = box.value;
    const { found, typo } = readLastText();
    if (found) onRead(found);
    if (!Array.isArray(typo)) return;
    box.setSelectionRange(typo[0], typo[0]);
    box.focus(); // Chromium scrolls to a caret, but not to a selection.
    box.selectionEnd = typo[1];
  };
  return () => {
    if (message.textContent) readLastText();
  };
}
