// Turns each command in a lesson's text into the button that does it here.
import { element } from "./dom.js";

/** @import { Task } from "../course.js" */

/**
 * @typedef {object} Commands
 * @property {(flags: string, ours?: Task, shot?: DOMStringMap) => void} run
 * @property {() => void} check
 * @property {() => void} next
 * @property {() => void} restart
 * @property {() => void} share
 * @property {(count: number) => void} seeHints
 */

/** @typedef {[label: string, action: () => void, remark: string]} Meaning */

const EXERCISE = /--exercise(?: ([a-z][\w-]*))?/;

/**
 * @param {string} line
 * @param {Task} task
 * @param {Commands} commands
 * @param {DOMStringMap} [shot]
 * @returns {Meaning | undefined}
 */
function meaningOf(line, task, commands, shot) {
  const { run, check, next, restart, share } = commands;
  const [, verb, whose = "", words = ""] =
    /^\.\/course (\w+)(?: +(?!-)(\S+))?([^|>#]*)(#|$)/.exec(line) ?? [];
  const named = task.course.find(whose);
  const flags = words.replace(EXERCISE, "").replace(/--game \S+/, "")
    .replace(/\s+/g, " ").trim();
  if (verb === "share") return ["Share", share, ""];
  if (verb === "check") return ["Check mine", check, ""];
  if (verb === "next" && !whose) return ["Next", next, ""];
  if (verb === "run" && (named || whose === "mine") && !/--dir/.test(flags)) {
    const isOurs = !named || named === task.lesson;
    return [named ? "Run ours" : "Run mine", () => run(flags, named, shot),
      isOurs ? flags : `(lesson ${named.number}) ${flags}`];
  }
  if (verb !== "start" || !named) return undefined;
  const [isExercise, name] = EXERCISE.exec(words) ?? [];
  const goal = !isExercise ? named : task.course.tasks.find((each) =>
    each.isExercise && each.lesson === named && (!name || each.name === name));
  if (goal === task) return ["Start from ours", restart, ""];
  return goal && [isExercise ? "Open the exercise" : "Open the lesson",
    () => { location.hash = goal.id; }, ""];
}

/**
 * @param {DocumentFragment} content
 * @param {Task} task
 * @param {Commands} commands
 */
export function turnCommands(content, task, commands) {
  for (const row of content.querySelectorAll(".listing .row:not(.output)")) {
    const line = (row.textContent ?? "").replaceAll("\\\n", " ").trim();
    if (!row.matches(".command") && !line.startsWith("./course ")) continue;
    const listing = /** @type {Element} */ (row.closest(".listing"));
    // The page's own button knows whether the shot needs slowing down.
    const shot = row.querySelector("button")?.dataset;
    const [ariaLabel, action, remark = ""] =
      meaningOf(line, task, commands, shot) ?? [];
    if (task.isGame && line.startsWith("./course new")) {
      row.remove(); // To open the game was to begin it.
    } else if (!action) {
      row.replaceChildren(line, element("em", {}, "  (at a terminal)\n"));
    } else if (action === commands.restart && task.isRestart) {
      listing.remove(); // To open the lesson was to start it.
    } else {
      const button = element("button", { className: "run", ariaLabel });
      button.onclick = (event) => {
        event.stopPropagation(); // Or the site would open a player as well.
        action();
      };
      row.className = "row turned";
      row.replaceChildren(button, ...remark.split(/ (?=--)/).flatMap(
        (flag) => [" ", element("span", {}, flag)]), "\n");
    }
  }
}
