// Download, and Open files or a zip: each says just what it has done.
import { needsTerminal } from "../onward.js";
import { pack } from "../store/download.js";
import { isSource, only } from "../store/files.js";
import { placeOf } from "../store/progress.js";
import { isWholeProgram, readLooseFiles, readZip } from "../store/upload.js";
import { folderOf } from "../store/workspace.js";
import { saveAs } from "./dom.js";

/** @import { Bench } from "../bench.js" */
/** @import { Course } from "../course.js" */

const ZIP = "paddleball-workspace.zip";

const SHELVES = {
  passed: "the code that passed", solved: "the code that solved",
  lessons: "the code that you left in", exercises: "your latest code for",
  best: "your best attempt at", games: "your own",
};

/**
 * Such as "lessons 1 to 6 and 9".
 * @param {Course} course
 * @param {string[]} folders
 */
function named(course, folders) {
  const titles = new Set(folders.map((folder) => course.titleOf(folder)));
  /** @type {[number, number][]} */
  const runs = [];
  const others = [];
  const { compare } = new Intl.Collator("en", { numeric: true });
  for (const title of [...titles].sort(compare)) {
    const [number, last] = [Number(/^(\d+)\. /.exec(title)?.[1]), runs.at(-1)];
    if (isNaN(number)) others.push(`“${title}”`);
    else if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  const noun = titles.size - others.length > 1 ? "lessons " : "lesson ";
  return new Intl.ListFormat("en-GB").format([...runs.map(([from, to], at) =>
    (at ? "" : noun) + from + (to > from ? ` to ${to}` : "")), ...others]);
}

/** @param {Bench} bench */
export async function download({ workspace, task, report }) {
  const { work } = workspace;
  // A learner who has done nothing yet gets the lesson that they are reading.
  const lesson = work.progress.lesson ||=
    (task.isGame ? task.course.tasks[0] : task.lesson).name;
  const [top, inHand] = [`lessons/${lesson}`, task.course.find(lesson)];
  if (inHand && !workspace.folder(top)) {
    work.copies.push({ folder: top, files: workspace.code(inHand), date: 0 });
  }
  const { zip, copies } = await pack(work);
  saveAs(ZIP, zip);
  workspace.areInZip(copies);

  const held = Object.entries(SHELVES).flatMap(([shelf, words]) => {
    const folders = copies.map(({ folder }) => folder)
      .filter((folder) => folder.startsWith(`${shelf}/`) && folder !== top);
    return folders[0] ? `; ${words} ${named(task.course, folders)}` : [];
  });
  report.say(`${ZIP} holds your code for ${named(task.course, [top])}, which ` +
    `you are on${held.join("")}.` +
    (workspace.backups()[0] ? " Your backups are left out." : ""));
}

/** @param {Bench} bench @param {File[]} chosen */
async function takeLooseFiles(bench, chosen) {
  const { files, remarks } = await readLooseFiles(chosen);
  const held = bench.editor.files;
  const kept = only(held, (name) => !(isSource(name) && isWholeProgram(files)));
  // A browser does not say which folder a file came from.
  const placed = Object.entries(files).map(([name, text]) => {
    const inner = Object.keys(held).find((path) => path.endsWith(`/${name}`));
    return [name in held ? name : inner ?? name, text];
  });
  const backup = bench.replace({ ...kept, ...Object.fromEntries(placed) },
    "before opening files");
  return [`Opened ${Object.keys(files).join(", ")}.`, backup, ...remarks];
}

/** @param {Bench} bench @param {File} zip */
async function takeZip(bench, zip) {
  const { workspace, task: { course } } = bench;
  const opened = await readZip(zip, folderOf(bench.task),
    (folder) => !!course.ownerOf(folder), workspace.progress.dates);
  const { replaced, older } = workspace.add(opened);
  workspace.areInZip(opened.copies);
  if (!opened.progress.lesson) workspace.enter(bench.task);
  const place = placeOf(workspace.progress);
  const task = course.tasks.find(({ id }) => id === place);
  bench.open(task ?? bench.task.link?.task ?? bench.task);
  const games = opened.copies.map(({ folder }) => folder)
    .filter((folder) => folder.startsWith("games/"));
  return [`Opened ${zip.name}.`,
    games[0] ? `It had your own ${named(course, games)}.` : "",
    replaced[0] ? `It had newer code for ${named(course, replaced)}. ` +
      "Your earlier code is under Backups." : "",
    older[0] ? `It had older code for ${named(course, older)}. ` +
      "The newer stays, and the older is under Backups." : "",
    ...opened.remarks, task || !place ? ""
      : needsTerminal(course, place)];
}

/** @param {Bench} bench @param {File[]} chosen */
export async function upload(bench, chosen) {
  if (chosen.length === 0) return;
  const isZip = chosen.length === 1 && /\.zip$/i.test(chosen[0].name);
  try {
    const sentences = isZip ? await takeZip(bench, chosen[0])
      : await takeLooseFiles(bench, chosen);
    bench.report.say(sentences.filter(Boolean).join(" "));
  } catch (error) {
    bench.report.say(`${isZip ? chosen[0].name : "That"} was refused: ` +
      `${/** @type {Error} */ (error).message}. Nothing has changed.`, "bad");
  }
}
