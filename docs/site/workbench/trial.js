// One Run or one Check: it builds the code, tries it, and says how that went.
import { messagesIn } from "./compiler/messages.js";
import { withoutPasted } from "./compiler/pasted.js";
import { filesFor, judge, playsAgain } from "./judge.js";
import { element } from "./page/dom.js";
import { showWork } from "./page/working.js";
import { LIMITS } from "./running/limits.js";
import { describe } from "./running/mishaps.js";
import { controlsOf } from "./sharing/page.js";
import { nameTheVariable } from "./state.js";
import { isSource, only } from "./store/files.js";
import { findGuilty, markSuspects } from "./suspects.js";
import { Thread } from "./thread.js";

/** @import { Bench } from "./bench.js" */
/** @import { Order } from "./compiler/builder.js" */
/** @import { Task } from "./course.js" */
/** @import { Result } from "./judge.js" */
/** @import { Showing } from "./page/stage.js" */
/** @import { Accident } from "./running/mishaps.js" */
/** @import { Files } from "./store/files.js" */

/** @typedef {Uint8Array<ArrayBuffer>} Program */

const HEADLESS = ["--headless", "--trace", "--picture"];

/** As a shell would split them. @param {string} flags */
const wordsOf = (flags) => (flags.match(/"[^"]*"|'[^']*'|\S+/g) ?? [])
  .map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));

export class Trial {
  /** @type {Node[]} what the report should say first */
  remarks = [];
  isAbandoned = false;

  /** @type {Thread | undefined} */
  #thread;
  #bench;
  #task;
  #files;

  /** @param {Bench} bench @param {Task} task @param {Files} files */
  constructor(bench, task, files) {
    this.#bench = bench;
    this.#task = task;
    this.#files = files;
  }

  /** Whatever it is waiting for then throws. */
  abandon() {
    this.isAbandoned = true;
    this.#thread?.end();
  }

  /**
   * @param {Showing} showing
   * @returns {Promise<boolean>} whether it built
   */
  async run(showing) {
    const words = wordsOf(showing.flags);
    const isHeadless = words.some((word) => HEADLESS.includes(word));
    const program = await this.build(isHeadless ? "headless" : "game");
    if (!program) return false;
    const files = filesFor(this.#task, this.#files);
    showWork("Starting the game…");
    const controls = controlsOf(this.#task.course.rules, this.#files);
    await this.#bench.stage.play({ ...showing, controls },
      { program, words, files },
      (accident) => this.#explain(accident, program, isHeadless));
    return true;
  }

  /** Gives the verdict, if it built. */
  async check() {
    const thread = this.#thread = new Thread(this.#bench.workers.program);
    try {
      const program = await this.build("checks");
      if (!program) return undefined;
      const verdict = await judge(thread, this.#task, { program },
        (done, total) => showWork("Checking…", done / total));
      const [first] = verdict.failures;
      if (first) {
        await nameTheVariable(this.#task.course.rules,
          only(this.#files, isSource), verdict, async (each) =>
            thread.hasEnded || playsAgain(thread, this.#task, program, each));
      }
      if (verdict.outcome === "crash") {
        first.places = await this.#locate(program, verdict.calls);
      } else if (verdict.outcome === "failed" && first.tag === "always") {
        await this.#findUnset(thread, first);
      }
      this.#carryOn();
      return verdict;
    } finally {
      thread.end();
    }
  }

  #carryOn() {
    if (this.isAbandoned) throw new Error("it was abandoned");
  }

  /** @param {Order["backEnd"]} backEnd @param {Files} files */
  async #compile(backEnd, files, traced = false) {
    const { layers } = this.#task;
    const cases = backEnd === "checks" ? this.#task.cases : [];
    const { mended, warning } =
      withoutPasted(this.#task.course.rules, only(files, isSource));
    const built = await this.#bench.compiler.build({
      files: mended, layers, backEnd, cases, traced,
      megabytes: LIMITS.megabytes,
    }, () => this.isAbandoned);
    this.#carryOn();
    return { ...built, messages: warning + built.messages };
  }

  /** @param {Order["backEnd"]} backEnd */
  async build(backEnd) {
    const [{ editor, report }, files] = [this.#bench, this.#files];
    showWork("Compiling…");
    const { messages, program } = await this.#compile(backEnd, files);
    if (editor.files === files) { // Or else the lines have moved.
      editor.mark(messagesIn(messages, files).flatMap((one) => one.mark ?? []));
    }
    if (program) this.remarks = report.warning(messages, files);
    else report.showUnbuilt(messages, only(files, isSource));
    return program;
  }

  /** @param {Program} program @param {number[]} calls */
  async #locate(program, calls = []) {
    const place = calls.length > 0 &&
      await this.#bench.compiler.locate(program, calls);
    return place ? [place] : [];
  }

  /** @param {Thread} thread @param {Result} failure */
  async #findUnset(thread, failure) {
    showWork("Looking for the cause…");
    const { rules } = this.#task.course;
    const { marked, places } = markSuspects(rules, only(this.#files, isSource));
    const { program } = await this.#compile("checks", marked, true);
    if (!program) return; // Marking can spoil unusual code.
    failure.places = await findGuilty(places, async (suspect) =>
      !thread.hasEnded && (await judge(thread, this.#task, {
        program, only: failure.number,
        environment: [`PADDLEBALL_SUSPECT=${suspect}`],
      })).outcome === "passed");
    if (failure.places.length > 0) {
      failure.text = rules.sentences["no first value"];
    }
  }

  /**
   * @param {Accident} accident
   * @param {Program} program
   * @param {boolean} isHeadless
   */
  async #explain(accident, program, isHeadless) {
    const { outcome, sentence } = describe(accident, this.#task.course);
    if (isHeadless && accident.status === 0) return "";
    const lastLine = accident.printed.trimEnd().split("\n").at(-1);
    const text = outcome !== "ended early" ? sentence
      : accident.status === 2 && lastLine || // a bad flag, or an exception
        "The program ended. It should call pb::run, and never exit.";
    const places = await this.#locate(program, accident.calls);
    return element("div", { role: "alert" },
      this.#bench.report.failure({ text, places, printed: "" }, this.#files));
  }
}
