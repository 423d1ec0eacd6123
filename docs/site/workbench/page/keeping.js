// The buttons that add, rename, delete and replace a learner's files.
import { BACKED_UP } from "../bench.js";
import { faultInName, isSource, only } from "../store/files.js";
import { askForName, showBackups } from "./dialogs.js";

/** @import { Bench } from "../bench.js" */

/** @param {Bench} bench */
export async function addFile(bench) {
  const { editor } = bench;
  const name = await askForName("The new file's name", "",
    (wanted) => faultInName(wanted, Object.keys(editor.files)));
  if (!name) return;
  const text = /\.h(pp)?$/.test(name) ? "#pragma once\n" : "";
  editor.load({ ...editor.files, [name]: text });
  editor.onchange();
  editor.goTo({ file: name, line: Infinity });
}

/** @param {Bench} bench */
export async function renameFile({ editor }) {
  const old = editor.current;
  const others = () => only(editor.files, (name) => name !== old);
  const name = old && await askForName(`A new name for ${old}`, old,
    (wanted) => faultInName(wanted, Object.keys(others())));
  if (!name || !(old in editor.files)) return;
  editor.load({ ...others(), [name]: editor.files[old] });
  editor.onchange();
  editor.goTo({ file: name, line: 1 });
}

/** @param {Bench} bench */
export function deleteFile(bench) {
  const { task, editor: { current, files } } = bench;
  if (!current) return;
  bench.workspace.save(task, files); // so that there is something to back up
  bench.replace(only(files, (name) => name !== current),
    `before deleting ${current}`);
  const undo = () => {
    bench.replace({ ...bench.editor.files, [current]: files[current] },
      "before undoing a deletion");
    bench.report.say(`${current} is back.`);
  };
  bench.report.say(`${current} is deleted. ${BACKED_UP}`, "", { Undo: undo });
}

/** Their own levels stay, as at the terminal. @param {Bench} bench */
export function startFromOurs(bench) {
  const levels = only(bench.editor.files, (name) => !isSource(name));
  const backup = bench.replace({ ...levels, ...bench.task.starter },
    "before starting from ours");
  bench.report.say(`This is our starting code. ${backup}`);
}

/** @param {Bench} bench */
export function chooseBackup(bench) {
  const { workspace, task: { course } } = bench;
  const why = "before restoring a backup";
  showBackups(workspace, course, (files, folder) => {
    const task = course.ownerOf(folder);
    if (task && task !== bench.task) bench.open(task);
    if (!task) workspace.replace(folder, files, why);
    bench.report.say("That backup is restored. " + (task
      ? bench.replace(files, why) : "It needs a terminal, so use Download."));
  });
}
