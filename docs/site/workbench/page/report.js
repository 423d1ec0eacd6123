// The report under the editor: how a build or a check went.
import { causeOf } from "../compiler/causes.js";
import { messagesIn, whyUnbuilt } from "../compiler/messages.js";
import { bringIntoView, button, element, part } from "./dom.js";

/** @import { Place } from "../compiler/messages.js" */
/** @import { Result, Verdict } from "../judge.js" */
/** @import { Rules } from "../rules.js" */
/** @import { Files } from "../store/files.js" */

/** @typedef {Record<string, () => unknown>} Choices buttons, by label */

const LONGEST_OUTPUT = 20_000;

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
const block = (className, ...children) =>
  element("div", { className }, ...children);

/** @param {string} summary @param {Node[]} children */
const fold = (summary, ...children) =>
  element("details", {}, element("summary", {}, summary), ...children);

/** @param {string} word @param {string} name */
const heading = (word, name) => element("p", {},
  element("span", { className: "mark" }, word), " ", name);

export class Report {
  #box = part(".report");
  #rules;
  #goTo;

  /**
   * @param {Rules} rules
   * @param {(place: Place) => void} goTo
   */
  constructor(rules, goTo) {
    this.#rules = rules;
    this.#goTo = goTo;
  }

  /** @param {Node[]} blocks */
  show(...blocks) {
    this.hold(...blocks);
    if (blocks[0]) bringIntoView(this.#box);
  }

  /** For when the game is what they asked to see. @param {Node[]} blocks */
  hold(...blocks) {
    // The button that was pressed may be about to go.
    const hadFocus = this.#box.contains(document.activeElement);
    this.#box.replaceChildren(...blocks);
    this.#box.scrollTop = 0;
    if (hadFocus) this.#box.focus({ preventScroll: true });
  }

  /**
   * @param {string} text
   * @param {"good" | "bad" | ""} [mood]
   * @param {Choices} [choices]
   */
  lastLine(text, mood = "", choices = {}) {
    return block(`last ${mood}`,
      ...Object.entries(choices).map((choice) => button(...choice)),
      element("p", {}, text));
  }

  /** @type {(...line: Parameters<Report["lastLine"]>) => void} */
  say(...line) {
    this.show(this.lastLine(...line));
  }

  /** Adds these to what it shows. @param {Choices} choices */
  offer(choices) {
    if (Object.keys(choices).length === 0) return;
    this.#box.append(this.lastLine("", "", choices));
  }

  /** @param {string} output of the compiler @param {Files} files */
  warning(output, files) {
    const first = messagesIn(output, files).find(({ mark }) => mark);
    return first ? [block("warning",
      element("p", {}, "The code builds, but the compiler warns:"),
      element("pre", {}, first.text.slice(0, LONGEST_OUTPUT)))] : [];
  }

  /** @param {string} output of the compiler @param {Files} files */
  showUnbuilt(output, files) {
    const { outcome, detail, place } = whyUnbuilt(output, files);
    const cause = causeOf(this.#rules, detail, output, files);
    this.show(
      block("failure", element("p", {}, this.#rules.sentences[outcome], " ",
        place ? this.#link(place) : ""), element("pre", {}, detail),
      ...cause ? [element("p", {}, `Likely cause: ${cause}`)] : []),
      fold("See every message",
        element("pre", {}, output.slice(0, LONGEST_OUTPUT))));
  }

  /**
   * @param {Pick<Result, "text" | "places" | "printed">} failure
   * @param {Files} files
   */
  failure({ text, places, printed }, files) {
    const lines = printed.trimEnd().split("\n").slice(-5)
      .map((line) => `| ${line}`.slice(0, 100));
    return block("failure",
      ...text.split("\n").map((each) => element("p", {}, each)),
      ...places.map((place) => element("pre", {}, this.#link(place), "  ",
        files[place.file]?.split("\n")[place.line - 1]?.trim() ?? "")),
      ...printed.trim() ? [element("pre", {},
        [this.#rules.sentences.printed, ...lines].join("\n"))] : []);
  }

  /**
   * @param {Verdict} verdict
   * @param {Files} files
   * @param {(failure: Result) => void} watch
   * @param {Choices} choices
   */
  verdict({ outcome, passes, failures, left }, files, watch, choices) {
    const notes = passes.filter(({ text }) => text);
    const passed = fold("The checks that passed", ...passes.flatMap(
      ({ name, text }) => text ? [] : heading("ok", name)));
    passed.className = "ok";
    return [
      ...passes.length > 0 ? [passed] : [],
      ...[...failures, ...notes].map((result) => {
        const box = this.failure(result, files);
        const isNote = box.classList.toggle("note", notes.includes(result));
        box.prepend(heading(isNote ? "note" : "FAIL", result.name));
        if (!result.canBeWatched) return box;
        box.append(block("watch", button("Watch it", () => watch(result)),
          element("code", {}, result.flags.replace(/(?<=^.{600}).+/, "…"))));
        return box;
      }),
      ...left ? [block("", `That left ${left} of the checks not run.`)] : [],
      this.lastLine(`${passes.length} passed, ${failures.length} failed` +
        (notes[0] ? `, ${notes.length} with a note` : ""),
        outcome === "passed" ? "good" : "bad", choices),
    ];
  }

  /** @param {Place} place */
  #link(place) {
    const link = button(`${place.file}:${place.line}`, () => this.#goTo(place));
    return Object.assign(link, { translate: false });
  }
}
