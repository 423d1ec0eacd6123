// The editor: a tab for each file, each with a history of its own.
import { isolateHistory } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

import { isEditable, isSource, only } from "../store/files.js";
import { bringIntoView, element, part, selectTab, steerTabs } from "./dom.js";
import { lookOf } from "./look.js";
import { offering } from "./offering.js";
import { typing } from "./typing.js";

/** @import { Text, TransactionSpec } from "@codemirror/state" */
/** @import { Mark, Place } from "../compiler/messages.js" */
/** @import { Name } from "../names/declared.js" */
/** @import { Files } from "../store/files.js" */

/** @param {Text} text @param {Place} place */
function offsetOf(text, { line, column = 1 }) {
  const { from, to } = text.line(Math.max(1, Math.min(line, text.lines)));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

export class Editor {
  /** @type {Files} It is replaced at each change, and never altered. */
  files = {};
  current = "";
  /** @type {Name[]} as much of the library as the task may use */
  library = [];
  /** Called when the learner has typed. */
  onchange = () => {};

  /** @type {Map<string, EditorState>} */
  #states = new Map();
  #tabs = part(".files [role=tablist]");
  #view = new EditorView({
    parent: part(".editor"),
    dispatchTransactions: (changes, view) => {
      view.update(changes);
      this.#states.set(this.current, view.state);
      if (changes.some(({ docChanged }) => docChanged)) {
        this.files = { ...this.files, [this.current]: String(view.state.doc) };
        this.onchange();
      }
    },
  });

  constructor() {
    steerTabs(this.#tabs);
  }

  /**
   * @param {Files} files
   * @param {boolean} [afresh] or else undo leads back to what was here
   */
  load(files, afresh = false) {
    if (afresh) this.#states.clear();
    const names = Object.keys(only(files, isEditable));
    this.#states = new Map(names.map((name) => {
      const state = this.#states.get(name);
      if (!state) return [name, this.#newState(name, files[name])];
      if (files[name] === this.files[name]) return [name, state];
      return [name, state.update({
        changes: { from: 0, to: state.doc.length, insert: files[name] },
        annotations: isolateHistory.of("full"),
      }, setDiagnostics(state, [])).state];
    }));
    this.files = files;
    this.#tabs.replaceChildren(...names.map((name) => element("button",
      { role: "tab", value: name, onclick: () => this.show(name) }, name)));
    this.show(names.find((name) => name === this.current) ??
      names.find((name) => /(^|\/)game\.cpp$/.test(name)) ?? names[0] ?? "");
  }

  /** @param {string} name */
  show(name) {
    this.current = name;
    const state = this.#states.get(name) ??
      EditorState.create({ extensions: EditorView.editable.of(false) });
    if (state !== this.#view.state) this.#view.setState(state);
    // Not by scrollIntoView, which on a phone would move the page as well.
    const { top } = this.#view.lineBlockAt(state.selection.main.head);
    this.#view.scrollDOM.scrollTop = top - this.#view.dom.clientHeight / 2;
    selectTab(this.#tabs, name);
    const tab = this.#tabs.querySelector("[aria-selected=true]");
    if (tab instanceof HTMLElement) this.#tabs.scrollTop = tab.offsetTop;
  }

  focus() {
    this.#view.focus();
    bringIntoView(this.#view.dom);
  }

  /** @param {Place} place */
  goTo(place) {
    if (!this.#states.has(place.file)) return;
    this.show(place.file);
    const anchor = offsetOf(this.#view.state.doc, place);
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.focus();
  }

  /** @param {Mark[]} marks in place of any that there were */
  mark(marks) {
    for (const tab of this.#tabs.querySelectorAll("button")) {
      const state = /** @type {EditorState} */ (this.#states.get(tab.value));
      const own = marks.filter(({ file }) => file === tab.value);
      tab.classList.toggle("wrong", own.some((m) => m.severity === "error"));
      this.#update(tab.value, state, setDiagnostics(state, own.map((mark) => {
        const from = offsetOf(state.doc, mark);
        return { ...mark, from, to: state.wordAt(from)?.to ?? from };
      })));
    }
  }

  /**
   * @param {string} name
   * @param {EditorState} state
   * @param {TransactionSpec} change
   */
  #update(name, state, change) {
    if (name === this.current) this.#view.dispatch(change);
    else this.#states.set(name, state.update(change).state);
  }

  /** @param {string} name @param {string} doc */
  #newState(name, doc) {
    const label = `${name}. To leave the editor, press F6, or Escape and Tab`;
    const offers = offering((state) => ({
      library: this.library, file: name,
      source: { ...only(this.files, isSource), [name]: String(state.doc) },
    }));
    return EditorState.create({
      doc,
      extensions: [
        lookOf(name), typing, isSource(name) ? offers : [],
        EditorView.contentAttributes.of({ "aria-label": label }),
      ],
    });
  }
}
