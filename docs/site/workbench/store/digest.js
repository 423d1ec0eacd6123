// The digest of tools/curriculum/sources.py, which hashes the text that Python
// prints for a sorted list of names and bytes.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const utf8 = new TextEncoder();

/**
 * A string as Python's ascii() writes it.
 * @param {number[]} codes
 */
function pythonLiteral(codes) {
  const quote = codes.includes(39) && !codes.includes(34) ? '"' : "'";
  /** @type {Record<string, string>} */
  const short = {
    "\\": "\\", "\t": "t", "\n": "n", "\r": "r", [quote]: quote,
  };
  const letters = codes.map((code) => {
    const letter = String.fromCodePoint(code);
    if (letter in short) return `\\${short[letter]}`;
    if (code >= 32 && code < 127) return letter;
    const [mark, digits] =
      code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
    return `\\${mark}${code.toString(16).padStart(digits, "0")}`;
  });
  return quote + letters.join("") + quote;
}

/** Sorts by code point, as Python does. @param {string} name */
const sortKey = (name) => bytesToHex(utf8.encode(name));

/** @param {[string, Uint8Array][]} files each one's name and bytes */
export function digestOf(files) {
  const pairs = files.toSorted(([a], [b]) => sortKey(a) < sortKey(b) ? -1 : 1)
    .map(([name, bytes]) => {
      const points = [...name].map((letter) => letter.codePointAt(0) ?? 0);
      return `(${pythonLiteral(points)}, b${pythonLiteral([...bytes])})`;
    });
  return bytesToHex(sha256(utf8.encode(`[${pairs.join(", ")}]`)));
}
