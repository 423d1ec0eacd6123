// progress.json, as docs/course-command.md describes it. The terminal's half
// is tools/course/progress.py.

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {string} lesson
 * @property {string} exercise
 * @property {boolean} on_exercise
 * @property {Record<string, string>} passed
 * @property {Record<string, string>} solved
 * @property {Record<string, number>} lesson_hints
 * @property {Record<string, number>} exercise_hints
 * @property {Record<string, number>} best
 * @property {Record<string, number>} dates
 */

export const PROGRESS = "progress.json";

/** @returns {Progress} */
export const noProgress = () => ({
  version: 1, lesson: "", exercise: "", on_exercise: false,
  passed: {}, solved: {}, lesson_hints: {}, exercise_hints: {},
  best: {}, dates: {},
});

/**
 * The id of the task that they are on, or "".
 * @param {Progress} progress
 */
export const placeOf = ({ lesson, exercise, on_exercise }) =>
  on_exercise ? `exercise-${exercise}` : lesson;

/**
 * The folder of that task, by its name in storage.
 * @param {Progress} progress
 */
export const folderInHand = ({ lesson, exercise, on_exercise }) =>
  on_exercise ? `exercises/${exercise}` : `lessons/${lesson}`;

const COUNTS = /** @type {const} */ (
  ["lesson_hints", "exercise_hints", "best", "dates"]);

/**
 * All that either has passed, and the higher of each count. Where they
 * disagree on anything else, `newer` is right.
 * @param {Progress} older
 * @param {Progress} newer
 * @returns {Progress}
 */
export function mergeProgress(older, newer) {
  const merged = {
    ...older, ...newer,
    passed: { ...older.passed, ...newer.passed },
    solved: { ...older.solved, ...newer.solved },
  };
  for (const field of COUNTS) {
    merged[field] = Object.fromEntries(
      Object.entries({ ...older[field], ...newer[field] }).map(
        ([name, count]) => [name, Math.max(count, older[field]?.[name] || 0)]));
  }
  return merged;
}

/** Whether every system lets a folder be called this. @param {string} name */
export const isFolderName = (name) =>
  !/^[. ]|[. ]$|[\p{Cc}/\\<>:"|?*]/u.test(name);

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value);

/** @param {string} name @param {any} value @param {unknown} usual */
function fits(name, value, usual) {
  if (kindOf(value) !== kindOf(usual)) return false;
  if (typeof value === "string") return isFolderName(value);
  return !COUNTS.some((field) => field === name) || Object.values(value).every(
    (count) => Number.isSafeInteger(count) && count >= 0);
}

/**
 * Fields that we do not know are kept.
 * @param {string} text
 * @returns {Progress}
 */
export function parseProgress(text) {
  let fields;
  try {
    fields = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new Error(`${PROGRESS} is damaged: it is not JSON`);
  }
  if (!Number.isInteger(fields?.version)) {
    throw new Error(`${PROGRESS} is damaged: it has no version`);
  }
  if (fields.version > noProgress().version) {
    throw new Error(`${PROGRESS} was written by a newer version of the course`);
  }
  const progress = { ...noProgress(), ...fields };
  for (const [name, usual] of Object.entries(noProgress())) {
    if (!fits(name, progress[name], usual)) {
      throw new Error(`${PROGRESS} is damaged: its "${name}" makes no sense`);
    }
  }
  return progress;
}
