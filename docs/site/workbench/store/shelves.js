// Every copy of a learner's code, by its folder, and their progress. Whatever
// is replaced here becomes a backup, in the same transaction.
import { sameFiles } from "./files.js";
import { merge, UNTOUCHED } from "./merge.js";
import { mergeProgress, noProgress, PROGRESS } from "./progress.js";
import { Storage } from "./storage.js";

/** @import { Files } from "./files.js" */
/** @import { Copy, Work } from "./merge.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Change } from "./storage.js" */

const FOLDER = /^(lessons|exercises|passed|solved|best|games)\//;

/**
 * A new name, which sorts by time and which no other tab will choose.
 * @param {string} folder
 * @param {string} why
 */
export function backupOf(folder, why) {
  const [unique] = crypto.getRandomValues(new Uint32Array(1));
  return `backups/${new Date().toISOString()}|${unique}|${folder}|${why}`;
}

export class Shelves {
  #starterOf;

  /**
   * @param {string} site its path
   * @param {(folder: string) => Files | undefined} starterOf
   */
  constructor(site, starterOf) {
    this.#starterOf = starterOf;
    this.storage = new Storage(site, (key, older, newer) => key === PROGRESS
      ? [[key, mergeProgress(older, newer)]]
      : FOLDER.test(key) ? [[backupOf(key, "from another tab"), older]] : []);
  }

  /** @returns {Progress} */
  get progress() {
    return { ...noProgress(), ...this.storage.records.get(PROGRESS) };
  }

  /** Whether closing the page now would lose any code. */
  get isAtRisk() {
    const { failure, isJournalled, unsaved } = this.storage;
    return (failure !== null || !isJournalled) &&
      unsaved.some((key) => key !== PROGRESS);
  }

  /** @param {string} path @returns {Files | undefined} */
  folder(path) {
    return this.storage.records.get(path);
  }

  /** @param {string} folder @param {Files} files */
  isStarter(folder, files) {
    const starter = this.#starterOf(folder);
    return starter !== undefined && sameFiles(starter, files) &&
      /^(lessons|exercises)\//.test(folder);
  }

  /** @param {Copy} copy */
  #dated(copy) {
    return this.isStarter(copy.folder, copy.files)
      ? { ...copy, date: UNTOUCHED } : copy;
  }

  /** @returns {Work} */
  get work() {
    const copies = [...this.storage.records]
      .filter(([key]) => FOLDER.test(key)).map(([folder, files]) =>
        this.#dated({ folder, files, date: this.storage.dateOf(folder) }));
    return { progress: this.progress, copies };
  }

  /**
   * @param {string} folder
   * @param {Files} files
   * @param {string} why as it reads after the folder's name
   * @param {number} [date] of those files, if they are not new
   * @returns {boolean} whether there was anything to back up
   */
  replace(folder, files, why, date) {
    const old = this.folder(folder);
    /** @type {Change[]} */
    const backup = old && !sameFiles(old, files)
      ? [[backupOf(folder, why), old]] : [];
    this.storage.write([[folder, files, date], ...backup]);
    return backup.length > 0;
  }

  /**
   * Adds the work in a zip to what is here.
   * @param {Work} opened
   * @returns the folders whose copy went to the backups: ours, and the zip's
   */
  add({ progress: theirs, copies }) {
    const held = this.work;
    const { taken, lost, progress } = merge(held,
      { progress: theirs, copies: copies.map((copy) => this.#dated(copy)) });
    const ours = lost.filter(({ files }) =>
      held.copies.some((copy) => copy.files === files));
    /** @type {Change[]} */
    const changes = [[PROGRESS, progress]];
    for (const copy of lost) {
      changes.push([backupOf(copy.folder, ours.includes(copy)
        ? "before opening a zip" : "an older copy, from a zip"), copy.files]);
    }
    for (const { folder, files, date } of taken) {
      changes.push([folder, files, date]);
    }
    this.storage.write(changes);
    return {
      replaced: ours.map(({ folder }) => folder),
      older: lost.flatMap((copy) => ours.includes(copy) ? [] : copy.folder),
    };
  }

  /** The newest first. */
  backups() {
    return [...this.storage.records.keys()]
      .filter((path) => path.startsWith("backups/")).sort().reverse()
      .map((path) => {
        const [time, , folder, why] = path.slice("backups/".length).split("|");
        const files = this.folder(path) ?? {};
        return { time: new Date(time), folder, why, files };
      });
  }
}
