// Finds a missing #include that the compiler here would let through. Its
// precompiled header declares more than a file has asked for, and so does its
// C++ library, which is not the terminal's.
import { MINE } from "./folders.js";

/** @import { Files } from "../store/files.js" */

/**
 * @typedef {object} Headers
 * @property {Record<string, string[]>} declares for each standard header, the
 *   names that it brings into `std` at the terminal
 * @property {Record<string, string[]>} includes for each header of ours, all
 *   that it includes
 */

export const CORE = "paddleball/core.hpp";

const TOKEN = new RegExp([
  /^[ \t]*#[ \t]*include[ \t]*[<"](?<header>[^>"\n]+)/,
  /\/\/.*|\/\*[^]*?\*\/|R"(?<fence>\w*)\([^]*?\)\k<fence>"/,
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w'.]*/,
  /\bstd::(?<standard>m(?:in|ax)\(\{|\w+)|(?<word>\w+)/,
].map((part) => part.source).join("|"), "gm");

/**
 * Each name in a file and in its headers, in the order that they are read.
 * @param {string} file
 * @param {Files} files
 * @returns {Generator<{file: string, at: number, header?: string,
 *   standard?: string, word?: string}>}
 */
function* tokensOf(file, files, seen = new Set()) {
  seen.add(file);
  for (const { groups = {}, index } of files[file].matchAll(TOKEN)) {
    const own = groups.header?.replace(MINE, "");
    if (!Object.hasOwn(files, own)) {
      yield { file, at: index, ...groups };
    } else if (!seen.has(own)) {
      yield* tokensOf(own, files, seen);
    }
  }
}

/**
 * In the compiler's own layout, with the line and a mark under it.
 * @param {string} file
 * @param {string} text
 * @param {number} at
 * @param {string} message
 */
function errorAt(file, text, at, message) {
  const before = text.slice(0, at).split("\n");
  const [line, column] = [before.length, before[before.length - 1].length];
  return `${file}:${line}:${column + 1}: error: ${message}\n` +
    `${String(line).padStart(5)} | ${text.split(/\r?\n/)[line - 1]}\n` +
    `      | ${" ".repeat(column)}^\n`;
}

const OTHER_ABS =
  /using\s+(namespace\s+std|std::abs)|<(math|stdlib)\.h>|\w(?<!return) +abs\(/;

/**
 * With g++, `abs` without `std::` is C's, which drops the fraction. Here it
 * would keep it. So it gets another name, as long, for builder.js to define.
 * @param {Files} files of one unit
 * @returns {Files}
 */
export function withPlainAbs(files) {
  if (Object.values(files).some((text) => OTHER_ABS.test(text))) return files;
  return Object.fromEntries(Object.entries(files).map(([name, text]) =>
    [name, text.replace(/(?<![\w:.]|->)abs(?=\s*\()/g, "_Ab")]));
}

/**
 * @param {string} unit a .cpp file
 * @param {Files} files
 * @param {Headers} headers
 * @returns the first missing #include, if any; and whether the precompiled
 *   header is sure to hide none
 */
export function inspect(unit, files, { declares, includes }) {
  const homes = new Map(Object.entries(declares).reverse().flatMap(
    ([header, names]) => names.map((name) => [name, header])));
  const included = new Set();
  const declared = new Set();
  let [allKnown, usesNamespace, mayPrecompile] = [true, false, true];

  for (const { file, at, header, standard, word } of tokensOf(unit, files)) {
    for (const each of header ? [header, ...includes[header] ?? []] : []) {
      included.add(each);
      allKnown &&= each in declares || each in includes;
      for (const name of declares[each] ?? []) declared.add(name);
    }
    // The least or most of a list comes with minmax_element, and not with min.
    const name = standard?.replace(/.*\(\{/, "minmax_element") ??
      (usesNamespace ? word : undefined);
    if (name && homes.has(name) && !declared.has(name)) {
      if (standard && allKnown) {
        const message = `'std::${standard.replace("({", "")}' needs ` +
          `#include <${homes.get(name)}>`;
        return { error: errorAt(file, files[file], at, message) };
      }
      mayPrecompile = false; // Leave it to the compiler.
    }
    usesNamespace ||= word === "std";
    if (word === "pb" || word === "paddleball") {
      mayPrecompile &&= included.has(CORE);
    }
  }
  return { mayPrecompile: mayPrecompile && included.has(CORE) };
}
