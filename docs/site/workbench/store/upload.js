// Reads what a learner opens: a workspace's zip, or loose files. Nothing here
// changes the workspace, so a refusal leaves it as it was.
import { entriesOf } from "../zip.js";
import { digestOf } from "./digest.js";
import { carried, isEditable, isSource } from "./files.js";
import { isHidden, locate } from "./layout.js";
import { noProgress, parseProgress, PROGRESS } from "./progress.js";
import {
  bytesIn, CONVERTED, MEGABYTE, requireSmall, textOf,
} from "./reading.js";

/** @import { Entry } from "../zip.js" */
/** @import { Files } from "./files.js" */
/** @import { Copy } from "./merge.js" */

const LARGEST_ZIP = 32 * MEGABYTE; // packed, and again unpacked
const MOST_FILES = 5000;
const SOURCE_FOLDER = /^(src|sources?|includes?|inc|headers)$/i;
const MAIN = /\bint\s+main\s*\(/;
const EARLIEST = Date.UTC(2000, 0); // A zip with no dates gives 1980.

/** @param {string} what @param {string[]} paths */
function remark(what, paths) {
  const more = paths.length > 3 ? ` and ${paths.length - 3} more` : "";
  return paths[0] ? [`${what}: ${paths.slice(0, 3).join(", ")}${more}.`] : [];
}

/** @param {File[]} chosen */
export async function readLooseFiles(chosen) {
  /** @type {Files} */
  const files = {};
  /** @type {string[]} */
  const converted = [];
  for (const file of chosen) {
    const { name, size } = file;
    if (!isEditable(name)) {
      throw new Error(`${name} is not a .cpp, .hpp, .h or .txt file` +
        (/\.zip$/i.test(name) ? "; open a zip by itself" : " or a zip"));
    }
    requireSmall(name, size, MEGABYTE);
    const bytes = new Uint8Array(await file.arrayBuffer());
    files[name] = textOf(name, bytes, converted);
  }
  return { files, remarks: remark(CONVERTED, converted) };
}

/**
 * Whether they have a `main`, and every header of their own that they include.
 * @param {Files} files
 */
export function isWholeProgram(files) {
  const text = Object.values(files).join("\n");
  return MAIN.test(text) &&
    [...text.matchAll(/#\s*include\s*"([^"/]+)"/g)]
      .every(([, name]) => name in files);
}

/**
 * The workspace may have been zipped along with the folders that hold it.
 * @param {string[]} paths
 */
function topFolder(paths) {
  const places = paths.map((path) => path.split("/"))
    .sort((a, b) => a.length - b.length);
  const sign = places.find((parts) => parts.at(-1) === PROGRESS) ??
    places.find((parts) => isSource(parts.at(-1) ?? ""));
  if (!sign) throw new Error(`it holds no C++ source and no ${PROGRESS}`);
  const top = sign.slice(0, -1);
  if (sign.at(-1) !== PROGRESS && SOURCE_FOLDER.test(top.at(-1) ?? "")) {
    top.pop();
  }
  return top.map((part) => `${part}/`).join("");
}

/**
 * Code that progress.json has not dated was written after all that it has.
 * @param {Entry[]} entries
 * @param {Record<string, number>} dates
 */
function dateOfFiles(entries, dates) {
  const saved = Math.max(...entries.map(({ date }) => date));
  return Math.max(saved > EARLIEST ? Math.min(saved, Date.now()) : Date.now(),
    ...Object.values(dates).map((date) => date + 1));
}

/**
 * Sorts a workspace's files into its copies, with the one at its top last.
 * @param {Entry[]} entries
 * @param {string} top
 * @param {string} home
 */
function sortOut(entries, top, home) {
  /** @type {Map<string, {folder: string, files: Map<string, Entry>}>} */
  const places = new Map();
  const leftOut = [];
  for (const entry of entries) {
    const path = entry.path.startsWith(top) ? entry.path.slice(top.length) : "";
    const found = locate(path, home);
    if (found) {
      const { place, folder, name } = found;
      if (!places.has(place)) places.set(place, { folder, files: new Map() });
      places.get(place)?.files.set(name, entry);
    } else if (!path.startsWith("backups/")) leftOut.push(entry.path);
  }
  const sorted = [...places].sort(([a], [b]) => !b || a && a < b ? -1 : 1);
  return { places: sorted.map(([, copy]) => copy), leftOut };
}

/**
 * @param {Blob} file
 * @param {string} usual the folder for what is at its top, unless its progress
 *   names a lesson
 * @param {(folder: string) => boolean} isHere whether the workbench has the
 *   folder's task. If not, every file in it is carried, byte for byte.
 * @param {Record<string, number>} known the dates of code opened before
 */
export async function readZip(file, usual, isHere, known) {
  requireSmall("it", file.size, LARGEST_ZIP);
  const entries = (await entriesOf(file).catch((error) => {
    throw new Error(`it is damaged, or is not a zip (${error.message})`);
  })).filter(({ path }) => !isHidden(path));
  const top = topFolder(entries.map(({ path }) => path));
  const record = entries.find(({ path }) => path === top + PROGRESS);
  requireSmall(PROGRESS, record?.size ?? 0, MEGABYTE);
  const progress = record
    ? parseProgress(textOf(PROGRESS, await bytesIn(record)))
    : noProgress();
  const { places, leftOut } = sortOut(entries.filter((one) => one !== record),
    top, progress.lesson ? `lessons/${progress.lesson}` : usual);

  const all = places.flatMap(({ files }) => [...files.values()]);
  if (all.length > MOST_FILES) {
    throw new Error(`it holds over ${MOST_FILES} files`);
  }
  requireSmall("what it holds", all.reduce((sum, { size }) => sum + size, 0),
    LARGEST_ZIP);

  /** @type {Copy[]} */
  const copies = [];
  const [unseen, converted] = /** @type {string[][]} */ ([[], []]);
  const dates = { ...progress.dates };
  for (const { folder, files } of places) {
    /** @type {[string, Uint8Array][]} */
    const read = [];
    const held = [];
    for (const [name, entry] of files) {
      const isText = isHere(folder) && isEditable(name);
      if (isText) requireSmall(entry.path, entry.size, MEGABYTE);
      else if (isHere(folder)) unseen.push(entry.path);
      const bytes = await bytesIn(entry);
      read.push([name, bytes]);
      held.push([name,
        isText ? textOf(entry.path, bytes, converted) : carried(bytes)]);
    }
    const digest = digestOf(read);
    // What is not a workspace is taken as loose files are, however old.
    const date = !record ? Date.now() : dates[digest] ??=
      known[digest] ?? dateOfFiles([...files.values()], progress.dates);
    copies.push({ folder, files: Object.fromEntries(held), date });
  }
  const remarks = [...remark("Left out", leftOut),
    ...remark("Kept for Download, but not used here", unseen),
    ...remark(CONVERTED, converted)];
  return { copies, progress: { ...progress, dates }, remarks };
}
