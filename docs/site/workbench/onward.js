// Which code a learner arrives at a task with, and Next.
import { showPane } from "./page/dom.js";
import { isEditable, isSource, only, sameFiles } from "./store/files.js";

/** @import { Bench } from "./bench.js" */
/** @import { Course, Task } from "./course.js" */
/** @import { Choices } from "./page/report.js" */

/** @param {Course} course @param {string} id of a task that is not here */
export const needsTerminal = ({ elsewhere }, id) => elsewhere.has(id)
  ? `“${elsewhere.get(id)}” needs a terminal. Download takes your work there.`
  : `This site has nothing called “${id}”. Download gives that work back.`;

/** @param {Bench} bench */
function whoseCode({ task, workspace }) {
  if (task.link) return "Nothing runs until you press Run or Check.";
  if (task.isGame) return "This game is yours. Press Run, and then change it.";
  if (workspace.ownCode(task)) return "This is your code, as you left it.";
  if (task.isExercise) return "This exercise starts from our code.";
  if (task.isRestart) return "This is a new program: type its files.";
  const whose = workspace.carriedCode(task) ? "your own" : "our";
  return `This is ${whose} code from lesson ${task.follows?.number}.`;
}

/** @param {Bench} bench @param {Task} from */
function carryOn(bench, from) {
  const backedUp = bench.workspace.carry(from, bench.task);
  bench.editor.load(bench.workspace.code(bench.task));
  bench.report.say(`This is your own code, carried on from lesson ` +
    `${from.number}.${backedUp ? " Your earlier code is under Backups." : ""}`);
}

/**
 * With the other code of theirs that they might want here: what passed, or
 * what they had before some lessons that they have left out.
 * @param {Bench} bench
 */
export function sayWhoseCode(bench) {
  const { task, workspace, report, editor: { files } } = bench;
  const [passed, last] =
    [workspace.passedCode(task), workspace.lastWorkedOn(task)];
  /** @type {Choices} */
  const choices = {};
  if (passed && !sameFiles(only(passed, isSource), only(files, isSource))) {
    choices["Go back to the code that passed"] = () => report.say(
      "This is the code that passed. " + bench.replace({
        ...only(bench.editor.files, (name) => !isSource(name)), ...passed,
      }, "before going back to the code that passed"));
  } else if (last && !task.link && !workspace.hasBegun(task) &&
      !sameFiles(only(workspace.code(last), isEditable), files)) {
    choices[`Carry on from your lesson ${last.number}`] =
      () => carryOn(bench, last);
  }
  report.say(whoseCode(bench), "", choices);
}

/**
 * @param {Bench} bench
 * @param {Choices} [choices]
 * @returns whether this is a new program with nothing typed
 */
export function sayIfBlank({ task, editor: { files }, report }, choices) {
  if (!task.isRestart || !sameFiles(files, task.starter)) return false;
  report.say("Nothing is typed yet. The lesson lists each file.", "bad",
    choices);
  return true;
}

/**
 * A choice for each other way on, where the course forks.
 * @param {Bench} bench
 */
export function branches(bench) {
  const { course, ways, isExercise } = bench.task;
  return Object.fromEntries(ways.slice(isExercise ? Infinity : 1).map((way) => [
    `Or to ${course.find(way)?.title ?? course.elsewhere.get(way)}`,
    () => moveOn(bench, way)]));
}

/**
 * At the end of one path, the start of each other that is still to be passed.
 * @param {Bench} bench
 */
function pathsLeft(bench) {
  const starts = bench.task.course.tasks.filter((task) =>
    (task.follows?.ways.length ?? 0) > 1 && !bench.workspace.hasPassed(task));
  return Object.fromEntries(
    starts.map((task) => [task.part, () => bench.open(task)]));
}

/** @param {Bench} bench */
function moveOn(bench, way = bench.task.ways[0]) {
  const { task, workspace, editor: { files }, report } = bench;
  if (!way) {
    return report.say("That was the last lesson on this path. Share makes " +
      "it a page to send, and New game begins one of your own.", "good",
    pathsLeft(bench));
  }
  const next = task.course.find(way);
  if (!next) return report.say(needsTerminal(task.course, way));
  bench.open(next);
  workspace.enter(next);
  if (next.isRestart) return;
  if (workspace.hasBegun(next)) {
    report.say("You have begun this lesson, and this is how you left it.", "",
      sameFiles(workspace.code(next), files) ? {} : {
        [`Carry on from lesson ${task.number} instead`]:
          () => carryOn(bench, task),
      });
  } else {
    carryOn(bench, task);
    showPane("text");
  }
}

/**
 * As at the terminal, the code must pass first, unless the learner insists.
 * @param {Bench} bench
 */
export async function goOn(bench) {
  const { task, workspace, editor: { files } } = bench;
  if (task.isExercise) return bench.open(task.lesson);
  if (!workspace.hasPassed(task, files)) {
    await bench.check({ "Move on all the same": () => moveOn(bench) });
  }
  if (task === bench.task && workspace.hasPassed(task, files)) moveOn(bench);
}
