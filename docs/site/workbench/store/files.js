// A program's files. The rules for source are tools/curriculum/sources.py's.
import { digestOf } from "./digest.js";
import { locate } from "./layout.js";

/** @typedef {Record<string, string>} Files each file's text, by path */

/**
 * A file that is only carried from one zip to the next, such as a picture, is
 * held as a zero and then a character for each byte. No text has a zero.
 * @param {Uint8Array} bytes
 */
export const carried = (bytes) =>
  `\0${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}`;

/** @param {string} held a file's text, or what `carried` gave */
export const isCarried = (held) => held.startsWith("\0");

/** @param {string} held */
export const bytesOf = (held) => isCarried(held)
  ? Uint8Array.from(held.slice(1), (letter) => letter.charCodeAt(0))
  : new TextEncoder().encode(held);

const CODE = /^[^.].*\.(cpp|cc|cxx|c\+\+|hpp|h|hh|hxx|inl|ipp|tpp)$/i;

/** @param {string} name @param {string} [held] its text, or else carried */
export const isSource = (name, held = "") =>
  CODE.test(name) && !isCarried(held);

/** Each of these is compiled. @param {string} name */
export const isUnit = (name) => /\.(cpp|cc|cxx|c\+\+)$/i.test(name);

/**
 * Source, or a level to play with --level.
 * @param {string} name
 * @param {string} [held]
 */
export const isEditable = (name, held = "") =>
  (CODE.test(name) || /^[^.].*\.txt$/.test(name)) && !isCarried(held);

/**
 * @param {Files} files
 * @param {(name: string, held: string) => boolean} wanted
 * @returns {Files} in order of name
 */
export function only(files, wanted) {
  return Object.fromEntries(Object.keys(files).sort()
    .filter((name) => wanted(name, files[name]))
    .map((name) => [name, files[name]]));
}

/** @param {Files} a @param {Files} b */
export function sameFiles(a, b) {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/**
 * Why a new file may not have this name, or "" if it may. The name must also
 * do on Windows and macOS, where Ball.hpp and ball.hpp are one file.
 * @param {string} name
 * @param {string[]} taken
 */
export function faultInName(name, taken) {
  if (!/^([\w-]{1,40}\/){0,4}\w[\w.-]{0,79}$/.test(name)) {
    return "A name is made of letters, digits, _ and -, as in ball.hpp.";
  }
  if (!isEditable(name)) {
    return "A name ends in .cpp, .hpp or .h, or in .txt for a level.";
  }
  if (locate(name.replace("/", "/folder/"), "")?.place !== "") {
    return "The course keeps that folder's name for itself.";
  }
  const twin = taken.find((each) => each.toLowerCase() === name.toLowerCase());
  return twin ? `There is already a file called ${twin}.` : "";
}

/** What progress.json records of the code that passed. @param {Files} files */
export const digest = (files) => digestOfAll(only(files, isSource));

/** What it files a copy's date under. @param {Files} files */
export const digestOfAll = (files) => digestOf(
  Object.entries(files).map(([name, held]) => [name, bytesOf(held)]));
