// Copy link, and the code that a link brings, which is nobody's work yet.
import { readLink, writeLink } from "../sharing/link.js";
import { isEditable, only } from "../store/files.js";
import { button, element, flagsBox, part } from "./dom.js";
import { newGame } from "./own-game.js";

/** @import { Bench } from "../bench.js" */

/** @param {unknown} error */
const causeOf = (error) => /** @type {Error} */ (error).message;

/** @param {Bench} bench */
export async function copyLink({ task, editor, report }) {
  const address = new URL(location.pathname, location.href);
  try {
    address.hash = await writeLink({
      task: (task.link?.task ?? task).id, flags: flagsBox.value.trim(),
      files: only(editor.files, isEditable),
    });
  } catch (error) {
    return report.say(`There can be no link: ${causeOf(error)}.`, "bad");
  }
  const box = element("input", { className: "address", readOnly: true,
    value: address.href, ariaLabel: "The link", onfocus: () => box.select() });
  /** @param {string} first */
  const say = (first) => report.show(element("div", {}, box), report.lastLine(
    `${first} It holds this code and these flags, in ` +
    `${address.href.length.toLocaleString("en")} characters.`));
  say("Copy this link.");
  box.focus();
  // Over plain HTTP there is no clipboard, and Safari may refuse it.
  await navigator.clipboard?.writeText(address.href)
    .then(() => say("The link is copied."), () => {});
}

/**
 * @param {Bench} bench
 * @param {string} word what follows the #
 * @returns {Promise<string>} why it could not be opened, if it could not
 */
export async function openLink(bench, word) {
  try {
    const { task: id, flags, files } = await readLink(word);
    if (location.hash !== `#${word}`) return ""; // They have gone on.
    const { course } = bench.task;
    // Any code that uses pb::run can be played as a game of one's own.
    const task = course.find(id) ?? course.game("from-a-link");
    bench.open({ ...task, id: word, link: { task, files } });
    flagsBox.value = flags;
    return "";
  } catch (error) {
    return `That link cannot be opened: ${causeOf(error)}.`;
  }
}

/** Says above the editor that it holds a link's code. @param {Bench} bench */
export function showLink(bench) {
  const task = bench.task.link?.task;
  part(".linked").hidden = !task;
  if (!task) return;
  const take = () => {
    const { files } = bench.editor;
    const flags = flagsBox.value;
    bench.open(task);
    flagsBox.value = flags;
    bench.report.say("The link's code is now yours. " +
      bench.replace(files, "before taking a link's code"));
  };
  part(".linked").replaceChildren(
    element("p", {}, element("b", {}, "This code came in a link"),
      `, for “${task.title}”. Your own is as you left it.`),
    button("Keep as a new game", () => newGame(bench)),
    ...task.isGame && !bench.workspace.ownCode(task) ? []
      : [button("Use in place of mine", take)],
    button("Close", () => { location.hash = ""; }));
}
