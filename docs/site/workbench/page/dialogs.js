// The two dialogues: a file's name, and the list of backups.
import { button, element, part } from "./dom.js";

/** @import { Course } from "../course.js" */
/** @import { Files } from "../store/files.js" */
/** @import { Workspace } from "../store/workspace.js" */

/**
 * @param {string} question
 * @param {string} name to begin with
 * @param {(name: string) => string} faultIn
 * @returns {Promise<string>} empty if they thought better of it
 */
export function askForName(question, name, faultIn) {
  /** @type {HTMLDialogElement} */
  const dialog = part("dialog.naming");
  /** @type {HTMLInputElement} */
  const input = part(".naming input");
  part(".naming b").textContent = question;
  part(".naming .fault").textContent = dialog.returnValue = "";
  input.value = name;
  dialog.showModal();
  input.setSelectionRange(0, name.replace(/\.\w+$/, "").length);

  part(".naming [type=button]").onclick = () => dialog.close();
  part(".naming form").onsubmit = (event) => {
    event.preventDefault();
    const fault = faultIn(input.value.trim());
    part(".naming .fault").textContent = fault;
    if (!fault) dialog.close(input.value.trim());
  };
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/**
 * @param {Workspace} workspace
 * @param {Course} course
 * @param {(files: Files, folder: string) => void} restore is also given the
 *   folder that they came from
 */
export function showBackups(workspace, course, restore) {
  /** @type {HTMLDialogElement} */
  const dialog = part("dialog.backups");
  const items = workspace.backups().map(({ time, folder, why, files }) => {
    const when = time.toLocaleString("en-GB",
      { dateStyle: "medium", timeStyle: "medium" });
    return element("li", {},
      element("div", {},
        element("b", {}, course.titleOf(folder)), `, ${why}`,
        element("small", {}, `${when} · ${Object.keys(files).join(", ")}`)),
      button("Restore", () => {
        dialog.close();
        restore(files, folder);
      }));
  });
  part(".backups ol").replaceChildren(...items.length > 0 ? items
    : [element("li", {}, "Nothing of yours has been replaced yet.")]);
  dialog.showModal();
}
