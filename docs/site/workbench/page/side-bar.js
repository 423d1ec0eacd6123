// The side bar, with every lesson and exercise, and a tick for each passed.
import { element } from "./dom.js";

/** @import { Task } from "../course.js" */
/** @import { Workspace } from "../store/workspace.js" */

const sideBar =
  /** @type {HTMLElement} */ (document.querySelector(".side-bar"));
let shown = "";

/** @param {Task} current @param {Workspace} workspace */
export function showProgress(current, workspace) {
  const { tasks } = current.course;
  const passed = tasks.filter((task) => workspace.hasPassed(task));
  const games = workspace.games.map((name) => current.course.game(name));
  const state = [current, ...passed, ...games].map(({ id }) => id).join();
  if (state === shown) return;
  shown = state;

  /** @param {Task} task */
  const item = (task) => {
    const link = element("a", { href: `#${task.id}` },
      element("b", {}, task.isExercise || task.isGame ? "" : `${task.number}`),
      task.title.replace(/^\d+\. /, ""));
    if (task === current) link.setAttribute("aria-current", "page");
    if (passed.includes(task)) {
      link.append(element("span",
        { className: "tick", role: "img", ariaLabel: "passed" }, "✓"));
    }
    return element("li", { className: task.isExercise ? "extra" : "" }, link);
  };

  const parts = new Set(tasks.map(({ part }) => part));
  const mine = games.slice(0, 1).map(({ part }) => element("details",
    { open: true }, element("summary", {}, part),
    element("ol", {}, ...games.map(item))));
  sideBar.replaceChildren(...mine, ...[...parts].map((part) => {
    const own = tasks.filter((task) => task.part === part);
    const lessons = own.filter((task) => !task.isExercise);
    const done = lessons.filter((task) => passed.includes(task));
    return element("details", { open: own.includes(current) },
      element("summary", {}, part,
        element("small", {}, `${done.length} of ${lessons.length}`)),
      element("ol", {}, ...own.map(item)));
  }), element("a", { href: "manual-workbench.html" }, "About the workbench"));
}
