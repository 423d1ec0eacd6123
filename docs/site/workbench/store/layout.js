// Where a terminal's workspace, and so the zip, has each copy of a learner's
// code. The terminal's half is tools/course/layout.py.
import { isFolderName } from "./progress.js";

const HIDDEN = /(^|\/)(\.[^./][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/;
const MADE_BY_TOOLS = new RegExp(
  "(^|/)(build|out|cmake-build-[^/]*|CMakeFiles|_deps|vcpkg_installed" +
  "|node_modules)/|(^|/)tempCodeRunnerFile\\.cpp$" +
  "|(~|\\.(o|obj|out|exe|pdb|ilk|zip|tar|t?gz|t?bz2?|t?xz|7z|rar|zst))$", "i");

// An earlier workbench packed its other lessons among the backups.
const SHELVED = new RegExp("^((?:exercises|passed|solved|best|left|games)/" +
  "|backups/workbench-)([^/]+)/(.+)");

/** Whether it is worth no mention. @param {string} path */
export const isHidden = (path) => HIDDEN.test(path);

/**
 * @param {string} path in a workspace
 * @param {string} home the folder, in storage, of the code at its top
 * @returns {{place: string, folder: string, name: string} | undefined} where
 *   its copy is in the workspace and in storage, and its own path in that.
 *   Nothing, unless it is a file of the learner's.
 */
export function locate(path, home) {
  const [, shelf = "", owner = "", name = path] = SHELVED.exec(path) ?? [];
  if (!name || name.startsWith("backups/") || MADE_BY_TOOLS.test(name) ||
      !isFolderName(owner)) return undefined;
  if (!shelf) return { place: "", folder: home, name };
  const kind = /^(left|backups)\//.test(shelf) ? "lessons/" : shelf;
  return { place: shelf + owner, folder: kind + owner, name };
}

/**
 * @param {string} folder in storage
 * @param {string} lesson the one that the learner is on
 * @returns {string} what its files' paths start with, in a workspace
 */
export const prefixOf = (folder, lesson) => folder === `lessons/${lesson}` ? ""
  : `${folder.replace(/^lessons\//, "left/")}/`;
