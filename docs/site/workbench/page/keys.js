// The workbench's own keys, and whose turn it is to have the keyboard.
import { part, showPane } from "./dom.js";

/** @import { Bench } from "../bench.js" */

const MODIFIER = /^(Shift|Control|Alt|Meta)$/;

/** Whether a key or the pointer has been pressed since the last `listen`. */
let hasCarriedOn = false;

/** Gives a question: have they turned to something else since this call? */
export function listen() {
  hasCarriedOn = false;
  return () => hasCarriedOn;
}

/** On a layout with no Latin letters, by its place. @param {KeyboardEvent} e */
const isS = ({ key, code }) =>
  /^[ -~]$/.test(key) ? key.toLowerCase() === "s" : code === "KeyS";

/**
 * Gives the keys to the next of the lesson, the editor and the game.
 * @param {Bench} bench
 * @returns {(isBackward: boolean) => void}
 */
function turnTaker({ editor, stage }) {
  const lesson = part("[data-pane=text]");
  let place = lesson;
  lesson.addEventListener("focusin", ({ target }) => {
    place = /** @type {HTMLElement} */ (target);
  });
  const toLesson = () => {
    showPane("text");
    (place.isConnected ? place : lesson).focus({ preventScroll: true });
  };
  return (isBackward) => {
    const turns = [toLesson, () => editor.focus(),
      ...stage.hasGame ? [() => stage.takeKeys()] : []];
    const now = document.activeElement;
    const at = part(".desk").contains(now) ? 1
      : part(".stage").contains(now) ? 2 : 0;
    stage.notePlay();
    turns.at((at + (isBackward ? -1 : 1)) % turns.length)?.();
  };
}

/** @param {Bench} bench */
export function connectKeys(bench) {
  const takeTurn = turnTaker(bench);
  /** @param {KeyboardEvent} event */
  const actionOf = (event) => {
    const { key, code, shiftKey, altKey } = event;
    const isCommand = (event.ctrlKey || event.metaKey) && !altKey;
    if (key === "F6" || isCommand && code === "Comma") {
      return () => takeTurn(shiftKey);
    }
    if (isCommand && key === "Enter") {
      return () => part(shiftKey ? "[name=check]" : "[name=run]").click();
    }
    return isCommand && isS(event) ? () => {} : null; // It is saved already.
  };

  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action && !MODIFIER.test(event.key)) hasCarriedOn = true;
    if (!action || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  }, { capture: true });
  part(".desk").addEventListener("pointerdown", () => { hasCarriedOn = true; });
  // The site's own keys, such as / to search, are letters here.
  part(".editor").onkeydown = (event) => event.stopPropagation();
}
