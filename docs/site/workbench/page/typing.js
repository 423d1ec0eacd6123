// How the editor answers keys. A listing that is typed as printed must come
// out as printed, so no bracket is closed for the learner.
import {
  defaultKeymap, history, historyKeymap, indentWithTab,
} from "@codemirror/commands";
import {
  bracketMatching, indentOnInput, indentUnit,
} from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { StateField } from "@codemirror/state";
import {
  EditorView, highlightActiveLine, highlightActiveLineGutter, keymap,
} from "@codemirror/view";

/** Whether the last change began a line, and so may have indented it. */
const isNewLine = StateField.define({
  create: () => false,
  update: (was, { docChanged, selection, state, startState }) =>
    docChanged ? state.doc.lines > startState.doc.lines : was && !selection,
});

/** Whoever starts a line with a space is typing its indent themselves. */
const ownIndent = EditorView.inputHandler.of((view, at, to, text) => {
  const { from } = view.state.doc.lineAt(at);
  if (text !== " " || !view.state.field(isNewLine) ||
      view.state.sliceDoc(from, at).trim()) return false;
  view.dispatch({
    changes: { from, to, insert: text }, selection: { anchor: from + 1 },
    userEvent: "input.type",
  });
  return true;
});

export const typing = [
  history(), indentUnit.of("    "), indentOnInput(), bracketMatching(),
  isNewLine, ownIndent, highlightActiveLine(), highlightActiveLineGutter(),
  search({ top: true }), lintGutter(),
  keymap.of([
    ...searchKeymap, ...historyKeymap, ...lintKeymap,
    ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), indentWithTab,
  ]),
];
