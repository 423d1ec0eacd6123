// Offers names as a learner types, and explains the one under the pointer.
// Nothing is chosen until they choose it, so Enter is always a new line.
import {
  acceptCompletion, autocompletion, closeCompletion, completionStatus,
  moveCompletionSelection, selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import {
  activateHover, EditorView, hoverTooltip, keymap, tooltips,
} from "@codemirror/view";

import { meaningsOf, namesFor } from "../names/lookup.js";
import { element } from "./dom.js";

/** @import { Completion } from "@codemirror/autocomplete" */
/** @import { EditorState } from "@codemirror/state" */
/** @import { Name } from "../names/declared.js" */
/** @import { Program } from "../names/lookup.js" */

const NOT_CODE = /Comment|String|CharLiteral|Number|Preproc|SystemLib/;

/** @param {EditorState} state @param {number} at @param {1 | -1} side */
const isCode = (state, at, side) =>
  !NOT_CODE.test(syntaxTree(state).resolveInner(at, side).name);

/** @param {Name} name */
const optionOf = (name) => ({
  label: name.name, boost: name.isUsual === false ? -10 : 0,
  detail: name.arguments.replace(/ const$/, "") +
    (/function|variable/.test(name.kind) && name.type !== "void"
      ? `: ${name.type}` : ""),
  sentence: name.sentence,
});

/** @param {Completion & {sentence?: string}} option */
const sentenceOf = ({ sentence }) =>
  sentence ? element("small", {}, sentence) : null;

/** @param {Name} name */
const cardOf = ({ kind, type, scope, name, range, address, ...rest }) =>
  element("div", { className: "card" },
    element("code", {}, [
      kind === "typedef" ? "using" : type || kind, " ",
      scope && !range ? `${scope}::` : "", name, rest.arguments,
      kind === "typedef" ? ` = ${type}` : ""].join("")),
    element("p", {}, rest.sentence, " ", address ? element("a",
      { href: address, target: "_blank" }, "In the reference") : ""));

/** Tab takes the first, unless another is chosen. @param {EditorView} view */
function takeOffer(view) {
  if (selectedCompletionIndex(view.state) === null) {
    moveCompletionSelection(true)(view);
  }
  return acceptCompletion(view);
}

/** So that Escape, then Tab, leaves the editor. @param {EditorView} view */
function dropUnseenOffer(view) {
  if (completionStatus(view.state) === "pending") closeCompletion(view);
  return false;
}

/** @param {EditorView} view */
function explainAtCursor(view) {
  activateHover(view, view.state.selection.main.head, 1);
  return true;
}

/** @param {(state: EditorState) => Program} programOf */
export const offering = (programOf) => [
  Prec.highest(keymap.of([
    { key: "Tab", run: takeOffer }, { key: "Escape", run: dropUnseenOffer },
    { key: "F1", run: explainAtCursor },
  ])),
  autocompletion({
    selectOnOpen: false, icons: false, interactionDelay: 0,
    addToOptions: [{ render: sentenceOf, position: 90 }],
    override: [({ state, pos, explicit }) => {
      const from = state.wordAt(pos)?.from ?? pos;
      const before = state.sliceDoc(Math.max(0, from - 2), from);
      const isWanted = explicit || pos - from > 1 || /(\.|->|::)$/.test(before);
      if (!isWanted || !isCode(state, pos, -1)) return null;
      const names = namesFor(programOf(state), from, pos);
      return { from, options: names.map(optionOf), validFor: /^\w+$/ };
    }],
  }),
  hoverTooltip(({ state }, at) => {
    const word = state.wordAt(at);
    const names = word && isCode(state, word.from, 1)
      ? meaningsOf(programOf(state), word.from, word.to) : [];
    return word && names[0] ? {
      pos: word.from, end: word.to,
      create: () => ({ dom: element("div", {}, ...names.map(cardOf)) }),
    } : null;
  }, { hideOnChange: true }),
  tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
  EditorView.theme({
    ".cm-tooltip": { borderRadius: "6px", boxShadow: "0 4px 16px #0004" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      font: "13px/1.4 var(--mono)", maxHeight: "17em",
      maxWidth: "min(560px, 88vw)",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
      margin: 0, padding: "3px 10px", whiteSpace: "normal",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
      background: "var(--accent-wash)", color: "var(--ink)",
      boxShadow: "inset 3px 0 var(--accent)",
    },
    ".cm-completionLabel": { fontWeight: 600 },
    ".cm-completionDetail": { margin: 0, fontStyle: "normal" },
    ".cm-tooltip small, .card p": {
      display: "block", margin: 0, font: "13px/1.4 var(--sans)",
      color: "var(--quiet)",
    },
    ".card": { maxWidth: "min(520px, 88vw)", padding: "6px 10px" },
    ".card code": { padding: 0, border: 0, background: "none" },
  }),
];
