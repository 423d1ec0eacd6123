// Fills in the blank page of tools/judge/web/page.py, as that does.
import { blanked, pattern } from "../rules.js";
import { isSource, only } from "../store/files.js";
import { gzipped } from "./link.js";

/** @import { Course } from "../course.js" */
/** @import { Rules } from "../rules.js" */
/** @import { Files } from "../store/files.js" */

/**
 * Which of the player's buttons a game has a use for, and whether a finger
 * should be held like a button.
 * @param {Rules} rules
 * @param {Files} files
 * @returns {{actions: string, pointer?: string}} as a player's dataset
 */
export function controlsOf(rules, files) {
  const code = blanked(rules, Object.values(only(files, isSource)).join("\n"));
  const has = (/** @type {string} */ sign) => pattern(rules, sign).test(code);
  const names = [...code.matchAll(pattern(rules, "actions"))]
    .flatMap((found) => found.slice(1).filter(Boolean));
  return {
    actions: [...new Set(names)].sort().join(" ").replaceAll("_", "-"),
    ...has("pointer") && has("release") ? { pointer: "" } : {},
  };
}

/**
 * @param {Course} course
 * @param {string} title
 * @param {Uint8Array<ArrayBuffer>} program
 * @param {Files} files its source
 */
export async function pageOf({ blankPage, rules }, title, program, files) {
  const { actions, pointer } = controlsOf(rules, files);
  /** @type {Record<string, string>} */
  const values = {
    title: title.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
    controls:
      `data-actions="${actions}"${pointer === "" ? " data-pointer" : ""}`,
    game: await gzipped(new Blob([program])),
  };
  return new Blob(
    [blankPage.replace(/\{\{(\w+)\}\}/g, (all, name) => values[name] ?? all)],
    { type: "text/html" });
}
