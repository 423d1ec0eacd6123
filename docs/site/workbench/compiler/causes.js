// Names the mistake behind a build's first error, as the terminal's
// tools/judge/building/causes.py does.
import { blanked, pattern } from "../rules.js";

/** @import { Rules } from "../rules.js" */
/** @import { Files } from "../store/files.js" */

/** @param {string} text @param {string[]} words */
const filled = (text, words) =>
  text.replace(/\{(\d)\}/g, (_, number) => words[number - 1]);

/** @param {string} word */
const escaped = (word) => word.replace(/\W/g, "\\$&");

/** @param {Rules} rules @param {string} error @param {string} output */
function messageOf(rules, error, output) {
  const [heading] = error.split("\n");
  if (!pattern(rules, "reasons").test(heading)) return heading;
  const [below] = output.split(heading)[1].split(" error: ");
  return [heading, ...below.match(/note: .*/g) ?? []].join(" ");
}

/**
 * @param {Rules} rules
 * @param {string} error the first
 * @param {string} output all that the compiler said
 * @param {Files} files
 * @returns {string} empty, rather than a guess
 */
export function causeOf(rules, error, output, files) {
  const place = [...error.matchAll(/^(.+?):(\d+):/gm)]
    .find(([, file]) => Object.hasOwn(files, file));
  const code = Object.entries(files)
    .map(([file, text]) => [file, blanked(rules, text)]);
  const subjects = Object.entries({
    message: messageOf(rules, error, output).replace(/[‘’`]/g, "'"),
    line: place ? files[place[1]].split("\n")[Number(place[2]) - 1] ?? "" : "",
    code: code.map(([, text]) => text).join("\n"),
    text: Object.values(files).join("\n"),
    braces: code.map(([file, text]) =>
      `${text.split("{").length - text.split("}").length} ${file}`).join("\n"),
  });
  for (const rule of rules.mistakes) {
    /** @type {string[]} */
    const words = [];
    const fits = subjects.every(([name, subject]) => {
      const found = name in rule
        ? new RegExp(filled(rule[name], words.map(escaped)), "m").exec(subject)
        : [];
      words.push(...found?.slice(1).filter(Boolean) ?? []);
      return found;
    });
    if (fits) return filled(rule.cause, words);
  }
  return "";
}
