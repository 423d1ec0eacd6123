// Joins the page's buttons and keys to the bench.
import { sameFiles } from "../store/files.js";
import { isAside } from "../store/workspace.js";
import { download, upload } from "./carrying.js";
import { showDifference } from "./difference.js";
import { flagsBox, once, part, showPane, steerTabs } from "./dom.js";
import * as keeping from "./keeping.js";
import { connectKeys } from "./keys.js";
import { copyLink, showLink } from "./linking.js";
import { newGame, share } from "./own-game.js";
import { showSaving } from "./saving.js";
import { showProgress } from "./side-bar.js";
import { showDownload } from "./working.js";

/** @import { Bench } from "../bench.js" */

/** @param {Bench} bench */
function connectButtons(bench) {
  const actions = {
    check: () => bench.check(),
    hint: () => bench.hint(),
    stop: () => bench.stop(),
    add: keeping.addFile,
    rename: keeping.renameFile,
    delete: keeping.deleteFile,
    ours: keeping.startFromOurs,
    backups: keeping.chooseBackup,
    game: newGame,
    link: copyLink,
    download,
    share,
  };
  for (const [name, action] of Object.entries(actions)) {
    part(`button[name=${name}]`).onclick = () => action(bench);
  }
  part("button[name=next]").onclick = once(() => bench.next());
  part(".actions").onsubmit = (event) => {
    event.preventDefault();
    bench.run(flagsBox.value.trim());
  };
  /** @type {HTMLInputElement} */
  const input = part("[type=file]");
  input.onchange = async () => {
    await upload(bench, [...input.files ?? []]);
    input.value = ""; // so that the same file can be chosen again
  };
}

/** @param {Bench} bench */
export function connect(bench) {
  const { editor, workspace } = bench;
  /** @type {unknown} the files that the difference was last drawn for */
  let compared;
  const compare = () => {
    if (part("[data-pane=difference]").matches(".away")) return;
    if (compared === editor.files) return;
    compared = editor.files;
    showDifference(editor.files, bench.task.answer);
  };

  connectButtons(bench);
  connectKeys(bench);
  const tabs = part(".study [role=tablist]");
  steerTabs(tabs);
  for (const tab of tabs.querySelectorAll("button")) {
    tab.onclick = () => {
      showPane(/** @type {"text"} */ (tab.value));
      compare();
    };
  }

  bench.compiler.onProgress = (bytes, total) => {
    if (bench.isWorking) showDownload(bytes, total);
  };
  bench.onopen = () => {
    const { task } = bench;
    editor.library = task.course.names.filter(
      ({ layer = "" }) => ["core", ...task.layers].includes(layer));
    document.title = `${task.title} · Workbench · Paddleball`;
    part(".own-page").setAttribute("href", task.page);
    part("[value=text]").textContent =
      task.isGame ? "Guide" : task.isExercise ? "Exercise" : "Lesson";
    part("[value=game]").textContent = task.isGame ? task.title : "Game";
    part("[name=next]").hidden = part("[name=ours]").hidden = isAside(task);
    part("[value=difference]").hidden = !!task.isGame;
    part("[name=hint]").hidden = !task.html.includes("Hint 1");
    showLink(bench);
    part("[name=next]").textContent = task.isExercise ? "Back" : "Next";
    [flagsBox.value, compared] = ["", undefined];
    showProgress(task, workspace);
  };
  workspace.storage.onchange = () => {
    const stored = workspace.ownCode(bench.task); // Another tab may have typed.
    if (stored && !sameFiles(stored, editor.files)) editor.load(stored);
    showSaving(workspace, () => download(bench));
    showProgress(bench.task, workspace);
    compare();
  };
  addEventListener("beforeunload", (event) => {
    if (workspace.isAtRisk) event.preventDefault();
  });
}
