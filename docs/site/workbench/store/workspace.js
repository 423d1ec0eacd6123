// What a learner's work on a task leaves on the shelves. Each lesson has a
// folder of its own, so going to another replaces nothing.
import { digest, isEditable, only, sameFiles } from "./files.js";
import { placeOf, PROGRESS } from "./progress.js";
import { backupOf, Shelves } from "./shelves.js";

/** @import { Task } from "../course.js" */
/** @import { Files } from "./files.js" */
/** @import { Progress } from "./progress.js" */

const DOWNLOADED = "downloaded";

/** @param {Task} task */
export const folderOf = ({ isGame, isExercise, name }) =>
  `${isGame ? "games" : isExercise ? "exercises" : "lessons"}/${name}`;

/** Progress is not kept for a game, or a link's code. @param {Task} task */
export const isAside = (task) => !!(task.isGame || task.link);

/** @param {Task} task */
const passes = (task) => task.isExercise ? "solved" : "passed";

/** @param {Task} task */
const hints = (task) => task.isExercise ? "exercise_hints" : "lesson_hints";

export class Workspace extends Shelves {
  /** @param {Partial<Progress>} change */
  #record(change) {
    return this.storage.write([[PROGRESS, { ...this.progress, ...change }]]);
  }

  /** @param {Task} task */
  passedCode(task) {
    return isAside(task) ? undefined
      : this.folder(`${passes(task)}/${task.name}`);
  }

  /** What they have typed for it, or brought in a zip. @param {Task} task */
  ownCode(task) {
    return task.link?.files ?? this.folder(folderOf(task)) ??
      this.passedCode(task);
  }

  /** Whether they have changed what it began with. @param {Task} task */
  hasBegun(task) {
    const [folder, own] = [folderOf(task), this.ownCode(task)];
    const { records } = this.storage;
    return own !== undefined && !this.isStarter(folder, own) &&
      records.get(`carried/${folder}`) !== this.storage.dateOf(folder);
  }

  /**
   * The nearest lesson before, in the same program, with code of their own.
   * @param {Task} task
   * @returns {Task | undefined}
   */
  lastWorkedOn(task) {
    const before = task.isRestart ? undefined : task.follows;
    const own = before && this.ownCode(before);
    return before && (own && !this.isStarter(folderOf(before), own) ? before
      : this.lastWorkedOn(before));
  }

  /** Their code from the lesson before, if that passed. @param {Task} task */
  carriedCode(task) {
    const before = task.isRestart ? undefined : task.follows;
    const own = before && this.hasPassed(before) && this.ownCode(before);
    return own ? only(own, isEditable) : undefined;
  }

  /** @param {Task} task */
  code(task) {
    return this.ownCode(task) ?? this.carriedCode(task) ?? task.starter;
  }

  /** @param {Task} task @param {Files} files */
  save(task, files) {
    this.enter(task);
    const { link } = task;
    if (link) {
      link.files = files;
      link.backup ??= backupOf(folderOf(task), "a link's code, as you left it");
    }
    return this.storage.write([[link?.backup ?? folderOf(task), files]]);
  }

  /** The names of their own games. */
  get games() {
    return [...this.storage.records.keys()].sort()
      .flatMap((key) => /^games\/(.+)/.exec(key)?.[1] ?? []);
  }

  /**
   * Begins a lesson with their code from an earlier one.
   * @param {Task} from
   * @param {Task} task
   * @returns {boolean} whether work on that lesson has been backed up
   */
  carry(from, task) {
    const [folder, files] = [folderOf(task), only(this.code(from), isEditable)];
    // It is no newer for being carried, but is newer than what it replaces.
    const date = Math.max(this.storage.dateOf(folderOf(from)),
      this.storage.dateOf(folder) + 1);
    const wasBegun = this.hasBegun(task);
    const backedUp = this.replace(folder, files,
      `before carrying on from lesson ${from.number}`, date);
    this.storage.write([[`carried/${folder}`, date]]);
    this.enter(task);
    return backedUp && wasBegun;
  }

  /** Only work does this: to look at a task is not. @param {Task} task */
  enter(task) {
    if (isAside(task) || placeOf(this.progress) === task.id) return;
    this.#record(task.isExercise
      ? {
        lesson: this.progress.lesson || task.lesson.name,
        exercise: task.name, on_exercise: true,
      }
      : { lesson: task.name, on_exercise: false });
  }

  /** @param {Task} task @param {Files} [files] to ask about this very code */
  hasPassed(task, files) {
    const record = this.progress[passes(task)][task.name];
    return files ? record === digest(files) : record !== undefined;
  }

  /** @param {Task} task @param {Files} files */
  pass(task, files) {
    this.enter(task);
    const folder = folderOf(task);
    const field = passes(task);
    const records = { ...this.progress[field], [task.name]: digest(files) };
    if (!this.folder(folder)) this.save(task, this.code(task));
    const isStored = sameFiles(this.code(task), files);
    return this.storage.write([
      [`${field}/${task.name}`, only(files, isEditable),
        isStored ? this.storage.dateOf(folder) : undefined],
      [PROGRESS, { ...this.progress, [field]: records }],
    ]);
  }

  /**
   * Keeps code that has failed, if none of theirs has passed more checks.
   * @param {Task} task
   * @param {Files} files
   * @param {number} count of the checks that it passed
   */
  attempt(task, files, count) {
    const { best } = this.progress;
    if (this.passedCode(task) || !this.ownCode(task) ||
        this.isStarter(folderOf(task), files) ||
        count < (best[task.id] ?? 1)) return;
    this.storage.write([
      [`best/${task.id}`, only(files, isEditable)],
      [PROGRESS, { ...this.progress, best: { ...best, [task.id]: count } }],
    ]);
  }

  /** How many of their passes are in no zip. */
  get passesAtRisk() {
    const inZips = this.storage.records.get(DOWNLOADED) ?? [];
    return this.work.copies.filter(({ folder, date }) =>
      /^(passed|solved)\//.test(folder) &&
      !inZips.includes(`${folder} ${date}`)).length;
  }

  /** @param {{folder: string, date: number}[]} copies that a zip has */
  areInZip(copies) {
    const known = this.storage.records.get(DOWNLOADED) ?? [];
    const added = copies.map(({ folder, date }) => `${folder} ${date}`)
      .filter((one) => /^(passed|solved)\//.test(one) && !known.includes(one));
    if (added[0]) this.storage.write([[DOWNLOADED, [...known, ...added]]]);
  }

  /** @param {Task} task */
  hintsSeen(task) {
    return isAside(task) ? 0 : this.progress[hints(task)][task.name] ?? 0;
  }

  /** @param {Task} task @param {number} count */
  seeHints(task, count) {
    if (isAside(task) || count <= this.hintsSeen(task)) return;
    this.#record({
      [hints(task)]: { ...this.progress[hints(task)], [task.name]: count },
    });
  }
}
