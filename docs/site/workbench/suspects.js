// Finds the variable that was never given a value, once the checks have met
// one. It is the method of tools/judge/game/memory.py, which explains it.
import { pattern, placeOf } from "./rules.js";

/** @import { Place } from "./compiler/messages.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Files } from "./store/files.js" */

/**
 * Turns each `int x;` into `int x = leftover<int>(N);`.
 * @param {Rules} rules
 * @param {Files} files
 * @returns the new files, and the places: the Nth is where that was
 */
export function markSuspects(rules, files) {
  const enums = Object.values(files).join("")
    .matchAll(/\benum (?:class )?(\w+)/g);
  const types = [rules.patterns["number type"], ...[...enums].map((e) => e[1])];
  const declaration = pattern(rules, "unset", { types: types.join("|") });

  /** @type {Place[]} */
  const places = [];
  /** @type {Files} */
  const marked = {};
  for (const [file, code] of Object.entries(files)) {
    marked[file] = code.replace(declaration, (all, lead, kind, names, at) => {
      const place = placeOf(file, code, at + all.length);
      /** @param {string} name */
      const value = (name) =>
        `${name} = paddleball_checks::leftover<${kind}>(${places.push(place)})`;
      return `${lead}${kind} ${names.replace(/\w+/g, value)}`;
    });
  }
  return { marked, places };
}

/**
 * @param {Place[]} places
 * @param {(suspect: number) => Promise<boolean>} passes with only that one
 *   left unset; none, for 0
 */
export async function findGuilty(places, passes) {
  if (!await passes(0)) return [];
  const guilty = new Map();
  for (const [i, place] of places.entries()) {
    if (!await passes(i + 1)) guilty.set(JSON.stringify(place), place);
  }
  return [...guilty.values()];
}
