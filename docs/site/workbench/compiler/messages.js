// Finds what matters in the compiler's messages, as the terminal's
// tools/judge/building/diagnostics.py does.

/** @import { Files } from "../store/files.js" */

/** @typedef {{file: string, line: number, column?: number}} Place */
/** @typedef {Place & {severity: "error" | "warning", message: string}} Mark */

/**
 * @typedef {object} Message
 * @property {string} text with the lines that it quotes
 * @property {"error" | "warning"} severity
 * @property {Mark} [mark] where, in the learner's files
 */

const HEADING =
  /^(?:(.+?):(\d+):(\d+): |[\w+-]+: )?(?:fatal )?(error|warning|note): (.*)/;
const LINK_ERROR =
  /(?:undefined symbol|duplicate symbol|function signature mismatch):.*/;

/**
 * An error that surfaces in a header of ours is traced, through the notes that
 * follow it, to the learner's line that led there.
 * @param {string} output
 * @param {Files} files
 * @returns {Message[]}
 */
export function messagesIn(output, files) {
  /** @type {Message[]} */
  const messages = [];
  let summary = "";
  for (const text of output.match(/^\S.*(\n .*){0,4}/gm) ?? []) {
    const [, file, line, column, kind, words] = HEADING.exec(text) ?? [];
    if (kind === "error" || kind === "warning") {
      messages.push({ text, severity: kind });
      summary = words;
    }
    const latest = messages.at(-1);
    if (latest && !latest.mark && Object.hasOwn(files, file)) {
      latest.mark = {
        file, line: Number(line), column: Number(column),
        severity: latest.severity, message: summary,
      };
      if (kind === "note") latest.text += `\n${text}`;
    }
  }
  // A header's mistake is reported for each file that includes it.
  return [...new Map(messages.map((each) => [each.text, each])).values()];
}

/**
 * @param {string} output of a build that failed
 * @param {Files} files
 * @returns {{outcome: string, detail: string, place?: Place}}
 */
export function whyUnbuilt(output, files) {
  const [reason] = LINK_ERROR.exec(output) ?? [];
  if (reason) return { outcome: "link error", detail: reason };
  const first = messagesIn(output, files)
    .find(({ severity }) => severity === "error");
  return {
    outcome: "compile error",
    detail: (first?.text ?? output).slice(0, 2000), place: first?.mark,
  };
}
