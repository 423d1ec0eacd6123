// Starts the workbench. docs/workbench.md has a map of these modules.
import { Bench } from "./bench.js";
import { wasDownloaded } from "./compiler/packs.js";
import { Course } from "./course.js";
import { needsTerminal } from "./onward.js";
import { connect } from "./page/controls.js";
import { button } from "./page/dom.js";
import { openLink } from "./page/linking.js";
import { isLink } from "./sharing/link.js";
import { placeOf } from "./store/progress.js";
import { Workspace } from "./store/workspace.js";

/** @import { Manifest } from "./course.js" */

/** @param {string} selector */
const find = (selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {Manifest} */
const manifest = JSON.parse(find("#manifest").textContent);

/** Opens what the address names, or holds. @param {Bench} bench */
async function follow(bench) {
  const word = location.hash.slice(1);
  if (!isLink(word)) return openNamed(bench);
  const fault = await openLink(bench, word);
  if (!fault) return;
  history.replaceState(null, "", "#");
  openNamed(bench);
  bench.report.say(`${fault} This is where you left off.`, "bad");
}

/**
 * #SLUG, or #SLUG?run=FLAGS to run it as well. With no name, it is where the
 * learner left off.
 * @param {Bench} bench
 */
function openNamed(bench) {
  const { course } = bench.task;
  const place = placeOf(bench.workspace.progress);
  const [word, query] = location.hash.slice(1).split("?");
  const named = course.find(word);
  const task = named ?? course.find(place) ??
    (bench.task.link ? course.tasks[0] : bench.task);
  history.replaceState(null, "", `#${task.id}`);
  bench.open(task);
  const flags = new URLSearchParams(query).get("run");
  if (named && flags !== null) bench.run(flags);
  if (course.elsewhere.has(word || place)) {
    bench.report.say(needsTerminal(course, word || place));
  } else if (word && !named) {
    bench.report.say(`The workbench has no lesson or exercise called ` +
      `'${word}', so this is where you left off.`, "bad");
  }
}

/** @param {Course} course */
async function start(course) {
  const workspace = new Workspace(new URL(".", location.href).pathname,
    (folder) => course.ownerOf(folder)?.starter);
  await workspace.storage.open();
  const bench = new Bench(manifest, course, workspace);
  connect(bench);
  find(".waiting").remove();
  Object.assign(find(".bench"), { hidden: false, bench });
  await follow(bench);
  workspace.storage.onchange(); // to say whether it opened

  addEventListener("hashchange", () => follow(bench));
  find(".side-bar").onclick = ({ target }) => {
    if (/** @type {Element} */ (target).closest("a")) find(".menu").click();
  };
  // The address is for the task, so this link may not use it.
  find(".skip").textContent = "Skip to the editor";
  find(".skip").onclick = (event) => {
    event.preventDefault();
    bench.editor.focus();
  };

  // Neither is needed to carry on, and a failure is reported when it matters.
  navigator.serviceWorker?.register("workbench-offline.js",
    { scope: "workbench" }).catch(() => {});
  if (await wasDownloaded()) bench.compiler.start().catch(() => {});
}

async function load() {
  find(".loading").textContent = "Loading the lessons…";
  await Course.load(manifest.lessons).then(start, (error) => {
    find(".loading").replaceChildren(
      `The lessons could not be downloaded: ${error.message}. `,
      button("Try again", load));
  });
}

if (location.protocol === "file:") find(".from-file").hidden = false;
else load();
