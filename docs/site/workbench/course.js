// The lessons and exercises, as tools/website/tasks.py packs them.
import { download } from "./compiler/packs.js";
import { isFolderName } from "./store/progress.js";
import { unzip } from "./zip.js";

/** @import { Pack } from "./compiler/packs.js" */
/** @import { Name } from "./names/declared.js" */
/** @import { Files } from "./store/files.js" */

/**
 * What the site's build writes into workbench.html.
 * @typedef {object} Manifest
 * @property {Pack} lessons
 * @property {Record<string, Pack>} packs the compiler's parts
 * @property {{compiler: string, program: string}} workers
 */

/**
 * A lesson, an exercise, or a game of the learner's own.
 * @typedef {object} Task
 * @property {Course} course
 * @property {string} id as it follows the # of an address
 * @property {string} name a lesson's slug, or an exercise's name
 * @property {number} number of its lesson
 * @property {string} title
 * @property {string} part
 * @property {string} page the address of its own page
 * @property {string} html its text
 * @property {boolean} isExercise
 * @property {boolean} isRestart
 * @property {Task} lesson itself, unless it is an exercise
 * @property {Task | undefined} follows
 * @property {string[]} ways the slugs of the lessons that follow its own, the
 *   main one first; they may not be here
 * @property {string[]} layers
 * @property {string[]} cases the files that hold its checks
 * @property {Files} starter
 * @property {Files} answer
 * @property {boolean} [isGame]
 * @property {{task: Task, files: Files, backup?: string}} [link] if it only
 *   shows the code that a link has for that task
 */

/** @param {string} folder */
const idOf = (folder) =>
  folder.replace(/^(exercises|solved)\//, "/exercise-").split("/")[1];

export class Course {
  /** @type {Task[]} each lesson, and after it its exercises */
  tasks;
  /** @type {Map<string, string>} the titles of those that need a terminal */
  elsewhere;
  /** @type {Files} the levels that lessons and checks name, by path */
  levels;
  /** @type {import("./rules.js").Rules} */
  rules;
  /** @type {Name[]} the library's */
  names;
  /** @type {string} that Share fills in */
  blankPage;
  /** @type {Map<string, Task>} by name; "" is for a game with no page */
  #games = new Map();
  #files;

  /** @param {Pack} pack */
  static async load(pack) {
    return new Course(await unzip(await download(pack)));
  }

  /** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
  constructor(files) {
    const { tasks, games, texts, elsewhere, levels, rules } =
      JSON.parse(new TextDecoder().decode(files.get("course.json")));
    this.#files = files;
    this.names = JSON.parse(new TextDecoder().decode(files.get("names.json")));
    this.blankPage = new TextDecoder().decode(files.get("share.html"));
    this.tasks = tasks;
    this.elsewhere = new Map(Object.entries(elsewhere));
    this.levels = levels;
    this.rules = rules;

    // Most files recur from lesson to lesson, so each is stored once.
    /** @param {Record<string, number>} source */
    const filled = (source) => Object.fromEntries(
      Object.entries(source).map(([name, at]) => [name, texts[at]]));
    for (const task of [...tasks, ...games]) {
      Object.assign(task, {
        course: this,
        lesson: this.find(task.lesson), follows: this.find(task.follows),
        starter: filled(task.starter), answer: filled(task.answer),
      });
    }
    for (const game of games) this.#games.set(game.name, game);
  }

  /**
   * There is one of every name. It is the blank game until it is changed.
   * @param {string} name
   */
  game(name) {
    const blank = /** @type {Task} */ (this.#games.get(""));
    const game = this.#games.get(name) ?? { ...blank };
    const words = name.replaceAll("-", " ");
    this.#games.set(name, game);
    return Object.assign(game, {
      id: `games/${encodeURIComponent(name)}`, name, lesson: game,
      title: words.charAt(0).toUpperCase() + words.slice(1),
    });
  }

  /** @param {string} word an id, a lesson's number or an exercise's name */
  find(word) {
    const game = new URLSearchParams(word.replace("/", "=")).get("games");
    if (game && isFolderName(game)) return this.game(game);
    return this.tasks.find(({ id }) => id === word) ??
      this.tasks.find(({ name, number }) => name === word ||
        (/^\d+$/.test(word) && number === Number(word)));
  }

  /**
   * The task, if it is here, whose code a workspace keeps in this folder.
   * @param {string} folder such as passed/SLUG
   */
  ownerOf(folder) {
    if (folder.startsWith("games/")) return this.game(idOf(folder));
    return this.tasks.find(({ id }) => id === idOf(folder));
  }

  /** That task's title, even if it is not here. @param {string} folder */
  titleOf(folder) {
    const id = idOf(folder);
    return this.ownerOf(folder)?.title ?? this.elsewhere.get(id) ?? id;
  }

  /**
   * @param {string} address on the site
   * @returns {Blob | undefined}
   */
  picture(address) {
    const bytes = this.#files.get(address);
    const type = address.endsWith(".svg") ? "image/svg+xml" : "";
    return bytes && new Blob([bytes], { type });
  }
}
