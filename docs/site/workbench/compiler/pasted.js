// Takes invisible characters out of the copy that is built, as the terminal's
// tools/judge/building/copies.py does.
import { filled } from "../rules.js";

/** @import { Rules } from "../rules.js" */
/** @import { Files } from "../store/files.js" */

/**
 * @param {Rules} rules
 * @param {Files} files
 * @returns the files without them, and a warning of the first
 */
export function withoutPasted({ patterns, sentences }, files) {
  const pasted = new RegExp(`${patterns["not code"]}|` +
    `(${patterns["pasted space"]})|(${patterns["pasted nothing"]})`, "g");
  let warning = "";
  /** @type {Files} */
  const mended = {};
  for (const [name, text] of Object.entries(files)) {
    mended[name] = text.replace(pasted, (found, space, nothing, at) => {
      if (!space && !nothing) return found;
      warning ||= warningOf(sentences.pasted, name, text, at);
      return space ? " " : "";
    });
  }
  return { mended, warning };
}

/**
 * @param {string} sentence
 * @param {string} name
 * @param {string} text
 * @param {number} at
 */
function warningOf(sentence, name, text, at) {
  const code =
    `U+${text.charCodeAt(at).toString(16).toUpperCase().padStart(4, "0")}`;
  const above = text.slice(0, at).split("\n");
  const [line, before] = [above.length, above[above.length - 1]];
  const [after] = text.slice(at + 1).split(/\r?\n/, 1);
  return `${name}:${line}:${before.length + 1}: warning: ` +
    `${filled(sentence, { code })}\n` +
    `${String(line).padStart(5)} | ${before}<${code}>${after}\n`;
}
