// The workspace as the zip that `./course submit` also makes.
import { zip } from "../zip.js";
import { bytesOf, digestOfAll, sameFiles } from "./files.js";
import { prefixOf } from "./layout.js";
import { PROGRESS } from "./progress.js";

/** @import { Copy, Work } from "./merge.js" */

/**
 * Whether the code that passed says all that this copy does.
 * @param {Copy} copy
 * @param {Work} work
 */
function isSpare({ folder, files }, { copies, progress }) {
  const [shelf, name] = folder.split("/");
  const kept = name.startsWith("exercise-")
    ? name.replace("exercise-", "solved/") : `passed/${name}`;
  const passed = copies.find((copy) => copy.folder === kept);
  return passed && (shelf === "best" || shelf === "lessons" &&
    name !== progress.lesson && sameFiles(files, passed.files));
}

/**
 * @param {Work} work
 * @returns the zip, and the copies that are in it
 */
export async function pack(work) {
  const copies = work.copies.filter((copy) => !isSpare(copy, work));
  const dates = Object.fromEntries(copies
    .map(({ files, date }) => ({ digest: digestOfAll(files), date }))
    .sort((a, b) => a.date - b.date || (a.digest < b.digest ? -1 : 1))
    .map(({ digest, date }) => [digest, date]));
  const { best, ...usual } = work.progress;
  const progress =
    { ...usual, best: Object.keys(best)[0] ? best : undefined, dates };
  const all = new Map(
    [[PROGRESS, bytesOf(`${JSON.stringify(progress, null, 2)}\n`)]]);
  for (const { folder, files } of copies) {
    for (const [name, held] of Object.entries(files)) {
      all.set(prefixOf(folder, progress.lesson) + name, bytesOf(held));
    }
  }
  return { zip: await zip(all), copies };
}
