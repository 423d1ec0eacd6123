// Finds what a game keeps outside Game. It is the method of
// tools/judge/game/state.py, which explains it.
import { blanked, pattern, placeOf } from "./rules.js";

/** @import { Place } from "./compiler/messages.js" */
/** @import { Result, Verdict } from "./judge.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Files } from "./store/files.js" */

/** @param {string} before @param {string} kind */
function isStatic(before, kind) {
  const depth = [...before.replace(/[^{}]/g, "")].reduce(
    (open, brace) => Math.max(0, open + (brace === "{" ? 1 : -1)), 0);
  return depth === 0 || /\bstatic\b/.test(kind);
}

/**
 * @param {Rules} rules
 * @param {string} kind
 * @param {string} names
 * @param {string} code
 */
function isChanged(rules, kind, names, code) {
  const brackets = pattern(rules, "brackets");
  while (names.match(brackets)) names = names.replace(brackets, "");
  const isNumber = new RegExp(`(^|\\s)${rules.patterns["number type"]}$`)
    .test(kind.trim());
  return [...names.matchAll(pattern(rules, "next name"))].some(([, name]) =>
    ["changed", ...isNumber ? [] : ["lent"]]
      .some((sign) => pattern(rules, sign, { name }).test(code)));
}

/**
 * @param {Rules} rules
 * @param {Files} files
 * @returns which of the shared sentences fits, and the lines to quote
 */
export function suspects(rules, files) {
  const code = Object.fromEntries(Object.entries(files).map(([file, text]) =>
    [file, blanked(rules, blanked(rules, text), "no scope")]));
  /** @type {Place[][]} */
  const [variables, calls] = [[], []];
  for (const [file, text] of Object.entries(code)) {
    for (const found of text.matchAll(pattern(rules, "variables"))) {
      const [all, kind, names] = found;
      const before = text.slice(0, found.index);
      const end = found.index + all.length;
      const rest = Object.values({ ...code, [file]: before + text.slice(end) });
      if (isStatic(before, kind) &&
          isChanged(rules, kind, names, rest.join("\n"))) {
        variables.push(placeOf(file, text, end - names.length - 1));
      }
    }
    for (const { index } of text.matchAll(pattern(rules, "unseeded"))) {
      calls.push(placeOf(file, text, index));
    }
  }
  const cause = calls.length > 0 ? "not from the seed"
    : variables.length > 0 ? "outlives" : "unrepeatable";
  const places = new Map((calls.length > 0 ? calls : variables)
    .map((place) => [JSON.stringify(place), place]));
  return { cause, places: [...places.values()] };
}

/**
 * Leaves the verdict claiming nothing that Watch it would not show.
 * @param {Rules} rules
 * @param {Files} files
 * @param {Verdict} verdict
 * @param {(failure: Result) => Promise<boolean>} playsAgain
 */
export async function nameTheVariable(rules, files, verdict, playsAgain) {
  const { cause, places } = suspects(rules, files);
  const { failures, outcome } = verdict;
  let isExplained = false;
  for (const failure of failures) {
    if (failure.frame && failure.remoteness && !await playsAgain(failure)) {
      const said = places.length > 0 ? "" : `${failure.text}\n`;
      Object.assign(failure, { text: said + rules.sentences[cause], places,
        remoteness: 0, canBeWatched: false });
      isExplained = true;
    } else if (places.length === 0) {
      break;
    }
  }
  if (outcome === "failed") {
    failures.sort((a, b) => a.remoteness - b.remoteness);
  }
  if (!isExplained && cause === "outlives") {
    failures[0].text += `\n${rules.sentences["may outlive"]}`;
    failures[0].places = places;
  }
}
