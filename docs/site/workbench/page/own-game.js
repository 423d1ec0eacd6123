// New game and Share.
import { pattern } from "../rules.js";
import { pageOf } from "../sharing/page.js";
import { isEditable, only } from "../store/files.js";
import { askForName } from "./dialogs.js";
import { element, part, saveAs } from "./dom.js";

/** @import { Bench } from "../bench.js" */

/** @param {string} words */
const nameFrom = (words) => words.toLowerCase().replace(/[ _]+/g, "-");

/** @param {Bench} bench */
export async function newGame(bench) {
  const { workspace, task: { course, link }, editor } = bench;
  const { rules } = course;
  const copies = element("input", { type: "checkbox", checked: !!link });
  const option = element("label", { className: "option" }, copies,
    " Start from the code in the editor, and not from a blank game");
  part(".naming .fault").before(option);
  const name = nameFrom(await askForName("The new game's name", "", (words) =>
    !pattern(rules, "game name").test(nameFrom(words))
      ? rules.sentences["game name"]
      : workspace.folder(`games/${nameFrom(words)}`)
        ? "You have a game of that name already. It is in the menu." : ""));
  option.remove();
  if (!name) return;
  const game = course.game(name);
  workspace.save(game,
    copies.checked ? only(editor.files, isEditable) : game.starter);
  bench.open(game);
}

/** @param {Bench} bench */
export async function share(bench) {
  const { task, editor: { files }, report } = bench;
  const title = await askForName("The title of your game's page",
    task.isGame ? task.title : "My game",
    (words) => words ? "" : "It needs a title.");
  if (!title) return;
  await bench.build(async (program) => {
    const page = await pageOf(task.course, title, program, files);
    const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
    const name = `${words.join("-").slice(0, 60)}.html`;
    saveAs(name, page);
    const line = report.lastLine(`${name} is your game, in ` +
      `${Math.round(page.size / 1000)} kB. It plays in any browser, and ` +
      "needs nothing else. ", "good");
    line.querySelector("p")?.append(element("a",
      { href: "manual-own-game.html#sharing-it", target: "_blank" },
      "Put it on the web"));
    report.show(line);
  });
}
