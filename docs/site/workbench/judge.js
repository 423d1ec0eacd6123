// Runs a task's checks on a built program, and gives the verdict. It follows
// tools/judge/game/results.py.
import { LIMITS } from "./running/limits.js";
import { describe } from "./running/mishaps.js";
import { isCarried, only } from "./store/files.js";
import { Stalled } from "./thread.js";

/** @import { Place } from "./compiler/messages.js" */
/** @import { Task } from "./course.js" */
/** @import { Accident } from "./running/mishaps.js" */
/** @import { Job } from "./running/worker.js" */
/** @import { Files } from "./store/files.js" */
/** @import { Thread } from "./thread.js" */

/**
 * Of one check.
 * @typedef {object} Result
 * @property {string} name
 * @property {number} number counting from 1
 * @property {string} tag
 * @property {"not reached" | "passed" | "failed"} state
 * @property {string} text why it failed, or a remark on a pass
 * @property {string} flags that stage the run that failed
 * @property {string} printed by the game, in that run
 * @property {number} steps that it had taken
 * @property {string} frame a digest of its last
 * @property {boolean} canBeWatched whether the flags show the failure
 * @property {number} remoteness how far that is likely to be from its cause
 * @property {Place[]} places the learner's lines that are to blame
 */

/**
 * @typedef {object} Verdict
 * @property {string} outcome "passed", "failed", "crash", ...
 * @property {Result[]} passes
 * @property {Result[]} failures nearest the cause first
 * @property {number} left how many checks were not reached
 * @property {number[]} calls where it crashed, if it did
 */

/**
 * The files that a game can open: the course's levels, by path or by name
 * alone, and the learner's own.
 * @param {Task} task
 * @param {Files} mine
 */
export function filesFor({ course: { levels } }, mine) {
  const byName = Object.entries(levels).map(
    ([path, text]) => [path.replace(/.*\//, ""), text]);
  const texts = only(mine, (_, held) => !isCarried(held));
  return { ...levels, ...Object.fromEntries(byName), ...texts };
}

/** The harness wraps it for a terminal. A likely cause keeps its own line. */
const sentencesOf = (text = "") =>
  text.trim().replace(/\s+/g, " ").replace(/ (?=Likely cause:)/, "\n");

/**
 * Whether its flags, with no game before, lead to the frame that failed.
 * @param {Thread} thread
 * @param {Task} task
 * @param {Job["program"]} program
 * @param {Result} failure
 */
export async function playsAgain(thread, task, program, failure) {
  let { frame } = failure;
  const files = filesFor(task, { shot: `${failure.steps} ${failure.flags}` });
  await thread.call("check", { program, words: ["--replay", "shot"], files },
    LIMITS.seconds, (record) => { frame = record.replayed ?? frame; })
    .catch((error) => { if (!(error instanceof Stalled)) throw error; });
  return frame === failure.frame;
}

/**
 * @param {Thread} thread
 * @param {Task} task
 * @param {Pick<Job, "program" | "environment"> & {only?: number}} job which
 *   may give the number of the one check to run
 * @param {(done: number, total: number) => void} [onProgress]
 * @returns {Promise<Verdict>}
 */
export async function judge(thread, task, job, onProgress) {
  /** @type {Result[]} */
  const results = [];
  /** @param {string} name @returns {Result} */
  const plan = (name, tag = "") => results[results.push({
    name, number: results.length + 1, tag, state: "not reached",
    text: "", flags: "", printed: "", steps: 0, frame: "", places: [],
    canBeWatched: true, remoteness: 1,
  }) - 1];
  /** @type {Result | undefined} */
  let doing;

  /** @param {Record<string, any>} record */
  const hear = (record) => {
    if ("planned" in record) plan(record.planned, record.lesson);
    if ("check" in record) {
      doing = results.find(({ name }) => name === record.check);
      onProgress?.((doing?.number ?? 1) - 1, results.length);
    }
    if (!doing) return;
    if ("run" in record) doing.flags = record.run;
    if ("remark" in record) {
      const { text, flags, steps } = record;
      Object.assign(doing, { text: sentencesOf(text), flags, steps });
    }
    if ("passed" in record) doing.state = "passed";
    if ("failed" in record) {
      const { text, flags, steps, frame, remoteness, printed } = record;
      Object.assign(doing, { state: "failed", text: sentencesOf(text),
        flags, steps, frame, remoteness, printed });
    }
  };
  const words = ["--lesson", task.isGame ? "any-game" : task.lesson.name,
    ...task.isExercise ? ["--exercise", task.name] : [],
    ...job.only ? ["--check", String(job.only)] : []];
  /** @type {Accident | null} */
  const accident = await thread
    .call("check", { ...job, words, files: filesFor(task, {}) },
      LIMITS.seconds, hear)
    .catch((error) => {
      if (!(error instanceof Stalled)) throw error;
      return { stalled: true, printed: thread.printed };
    });

  /** @param {Result["state"]} wanted */
  const all = (wanted) => results.filter(({ state }) => state === wanted);
  let failures = all("failed");
  let outcome = failures.length > 0 ? "failed" : "passed";
  if (accident) {
    const mishap = describe(accident, task.course);
    const last = Object.assign(doing ?? plan("The game starts"),
      { state: "failed", text: mishap.sentence, printed: mishap.printed });
    failures = [last, ...failures.filter((each) => each !== last)];
    outcome = mishap.outcome;
  } else {
    failures.sort((a, b) => a.remoteness - b.remoteness);
  }
  return {
    outcome, passes: all("passed"), failures, left: all("not reached").length,
    calls: accident?.calls ?? [],
  };
}
