// The thread in which a learner's program runs, to be played or checked.
import { answer, excused, tell } from "../thread.js";
import { Game } from "./game.js";
import { endingOf, Process } from "./process.js";

/** @import { Files } from "../store/files.js" */
/** @import { Ending } from "./process.js" */

/**
 * @typedef {object} Job
 * @property {Uint8Array<ArrayBuffer>} program
 * @property {string[]} words its arguments
 * @property {Files} files that it may read, by path
 * @property {string[]} [environment]
 */

// A crash may be deep inside the standard library.
Object.assign(Error, { stackTraceLimit: 50 });

/**
 * Runs the checks, and tells the page each line of the results, which
 * tools/judge/game/harness/results.hpp describes. A check that fails ends the
 * program, so a new instance goes on from the next.
 * @param {Job} job
 * @returns {Promise<(Ending & {printed: string}) | null>} what cut them short
 */
async function check({ program, words, files, environment = [] }) {
  const compiled = await excused(WebAssembly.compile(program));
  for (let done = 0; ;) {
    const process = new Process([...words, "--results", "results"], files,
      [...environment, `PADDLEBALL_SKIP=${done}`]);
    let [begun, hasFailed, hasEnded] = [0, false, false];
    process.listen("results", (line) => {
      const record = JSON.parse(line);
      if ("check" in record) ++begun;
      if ("run" in record || "failed" in record) {
        record.printed = process.takePrinted().slice(-2000);
      }
      hasFailed ||= "failed" in record && begun > 0;
      hasEnded ||= "end" in record;
      if (done === 0 || begun > done) tell(record);
    });
    await process.load(compiled);
    let ending;
    try {
      ending = { status: process.start() };
    } catch (thrown) {
      ending = endingOf(thrown);
    }
    if (ending.status === undefined || !(hasFailed || hasEnded)) {
      return { ...ending, printed: process.takePrinted() };
    }
    if (hasEnded) return null;
    done = begun;
  }
}

/** @type {Game} */
let game;

answer({
  check,
  start: (job) => (game = new Game(job)).start(),
  play: (calls) => game.play(calls),
});
