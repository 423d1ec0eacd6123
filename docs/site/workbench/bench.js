// The task that is open, and what Run, Check, Hint and Next do with it.
import { Compiler } from "./compiler/compiler.js";
import { DownloadFailure } from "./compiler/packs.js";
import { branches, goOn, sayIfBlank, sayWhoseCode } from "./onward.js";
import { flagsBox, showPane } from "./page/dom.js";
import { Editor } from "./page/editor.js";
import { startFromOurs } from "./page/keeping.js";
import { listen } from "./page/keys.js";
import { share } from "./page/own-game.js";
import { Report } from "./page/report.js";
import { showingOf, Stage } from "./page/stage.js";
import { Text } from "./page/text.js";
import { showWork } from "./page/working.js";
import { folderOf, isAside } from "./store/workspace.js";
import { Trial } from "./trial.js";

/** @import { Course, Manifest, Task } from "./course.js" */
/** @import { Files } from "./store/files.js" */
/** @import { Workspace } from "./store/workspace.js" */

export const BACKED_UP = "Your earlier code is under Backups.";

const NOT_KEPT = "This browser would not store the compiler, so it will be " +
  "fetched again at your next visit.";

export class Bench {
  editor = new Editor();
  /** Called when another task has been opened. */
  onopen = () => {};

  /** @type {Trial | undefined} */
  #trial;
  #text = new Text({
    run: (...request) => this.run(...request),
    check: () => this.check(),
    next: () => this.next(),
    share: () => share(this),
    restart: () => startFromOurs(this),
    seeHints: (count) => this.workspace.seeHints(this.task, count),
  });

  /**
   * @param {Manifest} manifest
   * @param {Course} course
   * @param {Workspace} workspace
   */
  constructor({ workers, packs }, course, workspace) {
    this.workers = workers;
    this.workspace = workspace;
    this.task = course.tasks[0];
    this.compiler = new Compiler(workers.compiler, packs);
    this.report = new Report(course.rules, (at) => this.editor.goTo(at));
    this.stage = new Stage(workers.program);
    this.stage.onleave = () => this.editor.focus();
    this.editor.onchange = () => workspace.save(this.task, this.editor.files);
  }

  /** @param {Task} task */
  open(task) {
    this.#abandon();
    this.task = task;
    if (location.hash !== `#${task.id}`) {
      history.pushState(null, "", `#${task.id}`);
    }
    this.stage.clear();
    this.#text.show(task, this.workspace.hintsSeen(task));
    this.editor.load(this.workspace.code(task), true);
    sayWhoseCode(this);
    this.onopen();
    showPane("text");
  }

  /**
   * Puts these files in the editor, first backing up what is there.
   * @param {Files} files
   * @param {string} why
   * @returns {string} what to tell the learner of the backup, if anything
   */
  replace(files, why) {
    if (this.task.link) {
      this.editor.load(files);
      this.editor.onchange();
      return "";
    }
    const backedUp = this.workspace.replace(folderOf(this.task), files, why);
    this.workspace.enter(this.task);
    this.editor.load(files);
    return backedUp ? BACKED_UP : "";
  }

  get isWorking() {
    return this.#trial !== undefined;
  }

  stop() {
    this.#abandon();
    this.compiler.stop();
    this.stage.clear();
    this.report.say("Stopped.");
  }

  #abandon() {
    this.#trial?.abandon();
    this.#trial = undefined;
    showWork("");
  }

  /**
   * @param {string} flags
   * @param {Task} [ours] to run our answer to that, and not their code
   * @param {DOMStringMap} [shot]
   */
  run(flags, ours, shot) {
    const whose = ours ? `Our lesson ${ours.number}` : "Your game";
    if (!ours && sayIfBlank(this)) return;
    if (!ours) flagsBox.value = flags;
    this.report.show();
    return this.#attempt(ours, async (trial) => {
      const showing = { whose, flags, shot, isBusy: listen() };
      if (await trial.run(showing) && !trial.isAbandoned) {
        this.report.hold(...trial.remarks, ...this.#aboutTheCompiler());
      }
    });
  }

  /** @param {Record<string, () => unknown>} [more] choices, if it fails */
  check(more = {}) {
    const { task, editor: { files }, report } = this;
    if (sayIfBlank(this, more)) return;
    report.show();
    return this.#attempt(undefined, async (trial) => {
      const verdict = await trial.check();
      if (!verdict) return report.offer(more);
      const passed = verdict.outcome === "passed";
      if (!isAside(task)) {
        if (passed) this.workspace.pass(task, files);
        else this.workspace.attempt(task, files, verdict.passes.length);
      }
      /** @param {{flags: string, steps: number}} failure */
      const watch = (failure) => this.#attempt(undefined,
        (again) => again.run({ ...showingOf(failure), isBusy: listen() }));
      report.show(...trial.remarks, ...this.#aboutTheCompiler(),
        ...report.verdict(verdict, files, watch, isAside(task) ? {} : passed
          ? { "Move on": () => this.next(), ...branches(this) }
          : { "Give me a hint": () => this.hint(), ...more }));
    });
  }

  /**
   * Builds their code for a page of its own.
   * @param {(program: Uint8Array<ArrayBuffer>) => Promise<void>} use
   */
  build(use) {
    if (sayIfBlank(this)) return;
    this.report.show();
    return this.#attempt(undefined, async (trial) => {
      const program = await trial.build("shared");
      if (program) await use(program);
    });
  }

  hint() {
    this.#text.revealHint();
  }

  next() {
    return isAside(this.task) ? undefined : goOn(this);
  }

  #aboutTheCompiler() {
    return this.compiler.packs.areKept ? [] : [this.report.lastLine(NOT_KEPT)];
  }

  /**
   * @param {Task | undefined} ours
   * @param {(trial: Trial) => Promise<unknown>} work
   */
  async #attempt(ours, work) {
    this.#abandon();
    const trial = this.#trial =
      new Trial(this, ours ?? this.task, ours?.answer ?? this.editor.files);
    try {
      await work(trial);
    } catch (error) {
      if (trial.isAbandoned) return;
      const what = error instanceof DownloadFailure
        ? "The compiler could not be downloaded" : "That could not be done";
      this.report.say(`${what}: ${/** @type {Error} */ (error).message}.`,
        "bad", { "Try again": () => this.#attempt(ours, work) });
    }
    if (this.#trial === trial) this.#abandon();
  }
}
