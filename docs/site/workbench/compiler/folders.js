// Finds each header as the learner's own system did: in whatever folder, and
// in capitals or not. The terminal's half is tools/judge/building/includes.py.

/** @import { Files } from "../store/files.js" */

/** Where the compiler sees a learner's files. */
export const MINE = "/mine/";

const INCLUDE = /(#[ \t]*include[ \t]*)(["<])([^">\r\n]+)[">]/g;

/** The same for every way of writing one path. @param {string} path */
const plain = (path) => path.replaceAll("\\", "/").toLowerCase()
  .replace(/[^\p{L}\p{N}_./-]/gu, "_");

/** @param {string} path */
const nameOf = (path) => plain(path).replace(/.*\//, "");

/**
 * The file of theirs that an #include means, if any.
 * @param {string} written
 * @param {boolean} inAngles
 * @param {string} file that it is in
 * @param {Files} source
 */
export function meant(written, inAngles, file, source) {
  const wanted = plain(written);
  if (/^(paddleball|sfml|catch2)\//.test(wanted)) return undefined;
  const beside = new URL(wanted, `file:///${plain(file)}`).href;
  /** @param {string} path */
  const nearness = (path) => new URL(`file:///${plain(path)}`).href === beside
    ? 2 : Number(`/${plain(path)}`.endsWith(`/${wanted}`));
  // <math.h> is the system's, unless theirs is in a folder to search.
  return Object.keys(source)
    .filter((path) => nameOf(path) === nameOf(wanted) && (!inAngles ||
      wanted.endsWith(".hpp") || plain(path).endsWith(`/${wanted}`)))
    .sort((a, b) =>
      nearness(b) - nearness(a) || source[b].length - source[a].length)[0];
}

/**
 * @param {Files} source
 * @returns {Files} in which each header of theirs is named by its whole path
 */
export const resolved = (source) => Object.fromEntries(
  Object.entries(source).map(([file, text]) => [file,
    text.replace(INCLUDE, (all, lead, mark, written) => {
      const header = meant(written, mark === "<", file, source);
      return header ? `${lead}"${MINE}${header}"` : all;
    })]));
