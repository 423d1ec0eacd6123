// What remains between the learner's code and ours, file by file.
import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

import { isSource, only } from "../store/files.js";
import { element, part } from "./dom.js";
import { lookOf } from "./look.js";

/** @import { Files } from "../store/files.js" */

/** @type {EditorView[]} */
let views = [];

/** An editor's byte-order mark and line endings are no difference. */
const plain = (text = "") => text.replace(/^\uFEFF|\r(?=\n)/g, "");

/** @param {Files} mine @param {Files} ours */
export function showDifference(mine, ours) {
  for (const view of views) view.destroy();
  const names = Object.keys(only({ ...mine, ...ours }, isSource))
    .filter((name) => plain(mine[name]) !== plain(ours[name]));
  views = names.map((name) => new EditorView({
    doc: plain(ours[name]),
    extensions: [
      lookOf(name), EditorView.lineWrapping, EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      EditorView.contentAttributes.of({ "aria-label": `Our ${name}` }),
      unifiedMergeView({
        original: plain(mine[name]), mergeControls: false, gutter: false,
        collapseUnchanged: { margin: 3 }, diffConfig: { timeout: 500 },
        highlightChanges: false,
      }),
    ],
  }));

  /** @param {string} name */
  const remark = (name) => !(name in mine) ? "only in ours"
    : !(name in ours) ? "only in yours" : "";
  part("[data-pane=difference]").replaceChildren(
    element("p", {}, names.length === 0 ? "Your code is the same as ours."
      : "Lines marked − are only in your code, and lines marked + only in " +
        "ours. Yours need not match: any code that passes is right."),
    ...names.map((name, i) => element("figure", { className: "listing" },
      element("figcaption", {}, name, element("em", {}, remark(name))),
      views[i].dom)));
}
