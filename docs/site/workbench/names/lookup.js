// The two questions that the editor asks: what may be typed here, and what is
// this?
import { chainAtEnd, Scopes } from "./scopes.js";

/** @import { Files } from "../store/files.js" */
/** @import { Name } from "./declared.js" */

/**
 * @typedef {object} Program
 * @property {Name[]} library as much of it as the lesson may use
 * @property {Files} source
 * @property {string} file that is open
 */

/** A name hides those further out, but for overloads. @param {Name[]} all */
const nearest = (all) => all.filter((one) => {
  const first = all.find(({ name }) => name === one.name);
  return one === first || one.scope === first?.scope && !first.range &&
    one.arguments !== first.arguments;
});

/**
 * @param {Program} program
 * @param {number} at where the word starts that is being typed
 * @param {number} end of that word
 * @returns {Name[]}
 */
export function namesFor({ library, source, file }, at, end) {
  const text = source[file];
  const chain = chainAtEnd(text.slice(0, at));
  if (chain === undefined) return [];
  // Half a statement would make the parser misread those around it.
  const start = text.lastIndexOf("\n", at - 1) + 1;
  const stop = `${text}\n`.indexOf("\n", end);
  const blanked = /[{}]/.test(text.slice(start, stop))
    ? `${text.slice(0, at)}x;${text.slice(end)}`
    : text.slice(0, start).padEnd(stop) + text.slice(stop);
  const scopes = new Scopes(library, { ...source, [file]: blanked }, file, at);
  return nearest(scopes.after(chain));
}

/**
 * @param {Program} program
 * @param {number} at where a word starts
 * @param {number} end of that word
 * @returns {Name[]} more than one, if it is overloaded
 */
export function meaningsOf({ library, source, file }, at, end) {
  const text = source[file];
  const chain = chainAtEnd(text.slice(0, at));
  return chain === undefined ? [] : nearest(
    new Scopes(library, source, file, at).after(chain)
      .filter(({ name }) => name === text.slice(at, end)));
}
