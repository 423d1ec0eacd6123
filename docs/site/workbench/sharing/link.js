// An address that holds some code. docs/own-game.md has the format.
import { faultInName } from "../store/files.js";

/** @import { Files } from "../store/files.js" */

/**
 * @typedef {object} Link
 * @property {string} task its id
 * @property {string} flags
 * @property {Files} files
 */

const VERSION = 1;
const LONGEST = 100_000; // characters of data
const LARGEST = 1 << 20; // bytes, unpacked
const MOST_FILES = 200;

/** @param {string} word what follows the # */
export const isLink = (word) => /^link(\/|%2F)/i.test(word);

/** @param {any} link @returns {Link} */
function checked(link) {
  const { task, flags, files } = Object(link);
  const texts = Object.values(Object(files));
  if (typeof files !== "object" || Array.isArray(files) || !texts.length ||
      ![task, flags, ...texts].every(
        (text) => typeof text === "string" && !text.includes("\0"))) {
    throw new Error("it does not hold a program");
  }
  const names = Object.keys(files);
  if (names.length > MOST_FILES) {
    throw new Error(`it holds over ${MOST_FILES} files`);
  }
  names.forEach((name, at) => {
    const fault = faultInName(name, names.slice(0, at));
    if (!fault) return;
    throw new Error(`it holds a file called “${name.slice(0, 80)}”. ` +
      fault.replace(/\.$/, ""));
  });
  return { task, flags, files };
}

/**
 * What goes after the #. It makes none that could not be opened.
 * @param {Link} link
 */
export async function writeLink(link) {
  const plain = new Blob([JSON.stringify(checked(link))]);
  const data = (await gzipped(plain))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (plain.size > LARGEST || data.length > LONGEST) {
    throw new Error("this is too much code for a link, so send a Download");
  }
  return `link/${VERSION}/${data.length}/${data}`;
}

/** In base 64. @param {Blob} plain */
export async function gzipped(plain) {
  const packed = await new Response(
    plain.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  return btoa(Array.from(new Uint8Array(packed),
    (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Gives up as soon as there is too much, and then returns null.
 * @param {string} data
 */
async function unpacked(data) {
  const bytes = Uint8Array.from(
    atob(data.replaceAll("-", "+").replaceAll("_", "/")),
    (letter) => letter.charCodeAt(0));
  const reader = new Blob([bytes]).stream()
    .pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces = [];
  for (let size = 0; size <= LARGEST;) {
    const { value } = await reader.read();
    if (!value) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return null;
}

/**
 * Throws the cause, if it cannot be read.
 * @param {string} word what follows the #
 */
export async function readLink(word) {
  // Mail wraps long lines and quotes them, and a sentence may go on after it.
  const [, version, length, rest = ""] = word.slice(0, 4 * LONGEST)
    .replace(/%2F/gi, "/").replace(/%(20|0A|0D|3E)|[\s>]/gi, "").split("/");
  if (Number(version) > VERSION) {
    throw new Error("it was made by a newer version of the workbench");
  }
  if (Number(length) > LONGEST) {
    throw new Error(`it is over ${LONGEST.toLocaleString("en")} characters`);
  }
  const data = rest.slice(0, Number(length));
  if (!rest || data.length < Number(length)) {
    throw new Error("it has been cut short" +
      (rest ? `, to ${data.length} of its ${length} characters` : "") +
      ". Ask for it again, in a text file");
  }
  const damaged = () => {
    throw new Error("it has been damaged on the way. Ask for it again");
  };
  if (Number(version) !== VERSION) damaged();
  const plain = await unpacked(data).catch(damaged);
  if (!plain) throw new Error("it holds over 1 MB");
  return checked(await plain.text().then(JSON.parse).catch(damaged));
}
