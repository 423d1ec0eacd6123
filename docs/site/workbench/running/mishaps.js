// Puts the way that a program went wrong into the terminal's words.
import { filled } from "../rules.js";
import { LIMITS } from "./limits.js";

/** @import { Course } from "../course.js" */
/** @import { Ending } from "./process.js" */

/** @typedef {Ending & {printed: string, stalled?: boolean}} Accident */

// What libc++ and mistakes.cpp print before they abort.
const LAST_WORDS =
  /(?:\S+: libc\+\+ Hardening|runtime error: |std::bad_alloc).*\n?$/;

/** @type {[RegExp, string][]} in those words, or in a browser's for a trap */
const SIGNS = [
  [/call stack|too much recursion/i, "recursion"],
  [/(divide|division|remainder) by zero/i, "division"],
  [/disengaged|has_value|empty/, "empty"],
  [/index.* out of|out of bounds$/m, "index"],
  [/missing return/, "trap"],
  [/null pointer/, "memory"],
  [/unreachable/i, "abort"],
];

/** @param {string} trap @param {string} lastWords */
function causeOf(trap, lastWords) {
  // Each browser words a wild pointer's trap differently.
  if (!/unreachable|stack|recursion|zero/i.test(trap)) return "memory";
  return SIGNS.find(([sign]) => sign.test(`${lastWords}\n${trap}`))?.[1] ??
    "memory";
}

/**
 * @param {Accident} accident
 * @param {Course} course
 * @returns an outcome, as the terminal has it, its sentence, and what the
 *   game itself printed
 */
export function describe(accident, { rules: { sentences, causes } }) {
  const { stalled, flooded, trap, printed } = accident;
  const [lastWords = ""] = LAST_WORDS.exec(printed.slice(-1000)) ?? [];
  const outcome = stalled ? "endless loop"
    : flooded ? "too much output"
      : lastWords.includes("bad_alloc") ? "out of memory"
        : trap ? "crash" : "ended early";
  /** @type {Record<string, unknown>} */
  const values = { ...LIMITS, cause: causes[causeOf(trap ?? "", lastWords)] };
  return {
    outcome,
    sentence: filled(sentences[outcome], values),
    printed: printed.slice(0, printed.length - lastWords.length),
  };
}
