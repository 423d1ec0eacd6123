// The worker's side of a running game. It does what the player has asked, and
// records what the game asks of the page.
import { excused } from "../thread.js";
import { endingOf, Process } from "./process.js";

/** @import { Ending } from "./process.js" */
/** @import { Job } from "./worker.js" */

/**
 * A function of common/app/web, its arguments, and the name in name_buffer.
 * @typedef {{name: string, values: number[], text?: string}} Call
 */

/**
 * @typedef {object} Reply
 * @property {[string, number[]][]} drawn
 * @property {[Int16Array, number][]} sounds the samples, and their rate
 * @property {string} printed
 * @property {string} [status]
 * @property {string} [picture] from --picture
 * @property {Ending} [ending] if it has ended
 */

const TAKEN_OVER = Symbol("main has handed over");

// A game that draws more than this would hold up the page that paints it.
const MOST_SHAPES = 50_000;

export class Game {
  #process;
  #job;
  /** @type {Reply} */
  #reply = { drawn: [], sounds: [], printed: "" };

  /** @param {Job} job */
  constructor(job) {
    this.#job = job;
    this.#process = new Process(job.words, job.files);
  }

  async start() {
    const program = await excused(WebAssembly.compile(this.#job.program));
    const page = WebAssembly.Module.imports(program).map(({ name }) => [
      name, (/** @type {number[]} */ ...values) => this.#record(name, values),
    ]);
    await this.#process.load(program, Object.fromEntries(page));
    const reply = this.#replyTo(() => {
      try {
        this.#reply.ending = { status: this.#process.start() };
      } catch (thrown) {
        if (thrown !== TAKEN_OVER) throw thrown;
      }
    });
    const { words } = this.#job;
    if (words.includes("--picture")) {
      reply.picture =
        this.#process.readFile(words[words.lastIndexOf("--picture") + 1]);
    }
    return reply;
  }

  /** @param {Call[]} calls */
  play(calls) {
    const { exports } = this.#process;
    return this.#replyTo(() => {
      for (const { name, values, text } of calls) {
        if (text) this.#process.writeText(exports.name_buffer(), text);
        exports[name](...values);
      }
    });
  }

  /** @param {() => void} action */
  #replyTo(action) {
    const process = this.#process;
    /** @type {Reply} */
    const reply = this.#reply = { drawn: [], sounds: [], printed: "" };
    try {
      action();
      if (!reply.ending) {
        reply.status = process.readText(process.exports.status());
      }
    } catch (thrown) {
      reply.ending = endingOf(thrown);
    }
    reply.printed = process.takePrinted();
    return reply;
  }

  /** @param {string} name @param {number[]} values */
  #record(name, values) {
    if (name === "take_over") throw TAKEN_OVER;
    const { drawn, sounds } = this.#reply;
    if (name === "sound") {
      const [address, length, rate] = values;
      const { buffer } = this.#process.exports.memory;
      sounds.push([new Int16Array(buffer, address, length).slice(), rate]);
    } else if (drawn.length < MOST_SHAPES) {
      drawn.push([name, values]);
    }
  }
}
