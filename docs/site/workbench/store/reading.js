// Reads one file that a learner has opened, within the limits.

/** @import { Entry } from "../zip.js" */

export const MEGABYTE = 1 << 20;
export const CONVERTED = "Not UTF-8, so read as Western European text";

/** @param {string} what @param {number} size @param {number} limit */
export function requireSmall(what, size, limit) {
  if (size > limit) {
    throw new Error(`${what} is over the limit of ${limit / MEGABYTE} MB`);
  }
}

/** @param {Entry} entry */
export const bytesIn = ({ path, read }) => read().catch((error) => {
  throw new Error(`${path} is damaged or locked (${error.message})`);
});

/**
 * UTF-16 starts with a byte-order mark, or with ASCII and so with a zero.
 * @param {string} path
 * @param {Uint8Array} bytes
 * @param {string[]} converted is given the path, if its encoding is a guess
 */
export function textOf(path, bytes, converted = []) {
  const encoding = bytes[0] === 0xFE || bytes[0] === 0 ? "utf-16be"
    : bytes[0] === 0xFF || bytes[1] === 0 ? "utf-16le" : "utf-8";
  let text;
  try { // UTF-8 keeps its every byte, since a digest is made of them.
    text = new TextDecoder(encoding,
      { fatal: true, ignoreBOM: encoding === "utf-8" }).decode(bytes);
  } catch { // A compiler takes any bytes, but an editor must show letters.
    text = new TextDecoder("windows-1252").decode(bytes);
    converted.push(path);
  }
  if (/^\{\\rtf|^%PDF|\0/.test(text)) {
    throw new Error(`${path} is not text; save it as plain UTF-8`);
  }
  return text;
}
