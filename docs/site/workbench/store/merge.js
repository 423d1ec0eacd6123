// The one rule for which copy of a learner's code wins: the newer, and the
// other is backed up. The terminal's half is tools/course/merge.py.
import { sameFiles } from "./files.js";
import { folderInHand, mergeProgress } from "./progress.js";

/** @import { Files } from "./files.js" */
/** @import { Progress } from "./progress.js" */

/**
 * @typedef {object} Copy
 * @property {string} folder by its name in storage, such as passed/SLUG
 * @property {Files} files
 * @property {number} date of its last change, in milliseconds since 1970
 */

/**
 * @typedef {object} Work
 * @property {Progress} progress
 * @property {Copy[]} copies of two with one folder and date, the later wins
 */

/** The date of our starting code, which is nobody's work. */
export const UNTOUCHED = 0;

/**
 * A lesson that was left with the code that passed it has no other copy.
 * @param {Copy[]} copies
 */
const withDrafts = (copies) => copies.flatMap((copy) => {
  const folder = copy.folder.replace(/^passed\//, "lessons/");
  return copies.some((each) => each.folder === folder) ? [copy]
    : [copy, { ...copy, folder }];
});

/**
 * Adds what was opened to what was held.
 * @param {Work} held
 * @param {Work} opened
 * @returns the copies to store, those to back up, and the new progress
 */
export function merge(held, opened) {
  /** The best attempt is the one that passed most. @param {Work} work */
  const entriesOf = (work) => withDrafts(work.copies).map((copy) => {
    const [shelf, name] = copy.folder.split("/");
    return { copy, score: shelf === "best" && work.progress.best[name] || 0 };
  });
  const winners = new Map(entriesOf(held).map((one) => [one.copy.folder, one]));
  /** @type {Map<string, Copy>} */
  const taken = new Map();
  /** @type {Copy[]} */
  const lost = [];
  for (const rival of entriesOf(opened)) {
    const { folder, files, date } = rival.copy;
    const old = winners.get(folder);
    if (old && sameFiles(old.copy.files, files)) continue;
    const wins = !old || (rival.score - old.score || date - old.copy.date) >= 0;
    if (old) lost.push(wins ? old.copy : rival.copy);
    if (!wins) continue;
    winners.set(folder, rival);
    taken.set(folder, rival.copy);
  }
  return {
    taken: [...taken.values()],
    lost: lost.filter(({ files, date }, at) => date !== UNTOUCHED &&
      !lost.slice(0, at).some((copy) => sameFiles(copy.files, files))),
    progress: progressAfter(held, opened, taken),
  };
}

/**
 * Each tick goes with its copy, and an old zip takes nobody back to its lesson.
 * @param {Work} held
 * @param {Work} opened
 * @param {Map<string, Copy>} taken
 */
function progressAfter({ progress: ours }, { progress: theirs }, taken) {
  const moves = theirs.lesson && (!ours.lesson ||
    taken.has(folderInHand(theirs)) || taken.has(`lessons/${theirs.lesson}`));
  const progress =
    moves ? mergeProgress(ours, theirs) : mergeProgress(theirs, ours);
  for (const shelf of /** @type {const} */ (["passed", "solved"])) {
    for (const name of Object.keys(progress[shelf])) {
      const { [shelf]: ticks } = taken.has(`${shelf}/${name}`) ? theirs : ours;
      progress[shelf][name] = ticks[name] ?? progress[shelf][name];
    }
  }
  return progress;
}
