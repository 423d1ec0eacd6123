// What a name means at one place in a learner's program. It follows the rules
// of C++ only as far as the course's code needs, and gives nothing otherwise.
import { Declared, joined } from "./declared.js";

/** @import { Files } from "../store/files.js" */
/** @import { Name } from "./declared.js" */

/**
 * As it was written, and the scope that it was written in.
 * @typedef {{text: string, scope: string}} Type
 */

const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|(?<=\w)\{[^{}]*\}/;
const CHAIN = /(?:\b[A-Za-z_]\w*(?:@|#)*\s*(?:\.|->|::)\s*)*[\w@#]*$/;
const HOLDER =
  /^(?:std::)?(?:vector|array|optional|span|deque|unique_ptr)<(.*)>$/;
const ELEMENT = /^(front|back|at|value|value_or)$/;
const DEEPEST = 12; // `auto a = a.b;` would never end.

/** @type {Map<string, Declared>} by text, for the files not being typed in */
let parsed = new Map();

/**
 * The chain of names that `text` ends with, such as world.events()[0].ball,
 * with @ for each pair of round or curly brackets and # for each square one.
 * @param {string} text
 */
export function chainAtEnd(text) {
  text = text.slice(-600).replace(/"(\\.|[^"\n])*"|\/\/.*|#.*/g, ";");
  while (BRACKETS.test(text)) {
    text = text.replace(BRACKETS, (pair) => pair[0] === "[" ? "#" : "@");
  }
  const { 0: chain = "", index = 0 } = CHAIN.exec(text) ?? {};
  return /(\.|->|::)\s*$/.test(text.slice(0, index)) ? undefined : chain;
}

export class Scopes {
  #names;
  #locals;
  #here;

  /**
   * @param {Name[]} library
   * @param {Files} source
   * @param {string} file
   * @param {number} at
   */
  constructor(library, source, file, at) {
    parsed = new Map(Object.values(source).map(
      (text) => [text, parsed.get(text) ?? new Declared(text)]));
    const { names = [], bodies = [] } = parsed.get(source[file]) ?? {};
    this.#locals = names.filter(
      ({ range }) => range && range[0] <= at && at <= range[1]).reverse();
    this.#names = [...parsed.values()].flatMap(({ names }) => names)
      .filter(({ range }) => !range).concat(library);
    this.#here =
      bodies.findLast(({ from, to }) => from <= at && at <= to)?.scope ?? "";
    this.isUsingOurs = /using\s+namespace\s+(pb|paddleball)\b/
      .test(Object.values(source).join());
  }

  /**
   * The names that could end this chain, the nearest first.
   * @param {string} chain such as `canvas.` or `pb::`, or "" for a bare name
   * @returns {Name[]}
   */
  after(chain, depth = 0) {
    const [, left, joint] = /^([^]*?)\s*(\.|->|::)\s*$/.exec(chain) ?? [];
    if (!joint) return [...this.#locals, ...this.#around(this.#here)];
    if (joint === "::") {
      return this.#inside(this.#scopeOf({ text: left, scope: this.#here }));
    }
    const type = this.#typeOf(left, depth + 1);
    const owner = joint === "->" ? this.#elementOf(type) ?? type : type;
    return this.#inside(owner && this.#scopeOf(owner))
      .filter(({ kind }) => kind === "function" || kind === "variable");
  }

  /** @param {string} scope @returns {Name[]} */
  #around(scope) {
    return this.#inside(scope).concat(
      scope ? this.#around(scope.replace(/(^|::)\w+$/, ""))
        : this.isUsingOurs ? this.#inside("pb") : []);
  }

  /** With what it inherits. @param {string} [scope] @returns {Name[]} */
  #inside(scope, depth = 0) {
    const type = this.#names.find((one) => one.bases?.[0] &&
      joined(one.scope, one.name) === scope && depth < DEEPEST);
    const bases = type?.bases?.map((text) =>
      this.#scopeOf({ text, scope: type.scope })) ?? [];
    return [...this.#names.filter((one) => one.scope === scope),
      ...bases.flatMap((base) => this.#inside(base, depth + 1))];
  }

  /** Without its const, & and *, and past any alias. @param {Type} type */
  #plain({ text, scope }, depth = 0) {
    text = text.replace(/\bconst\b|[&*\s]/g, "").replace(/^paddleball/, "pb");
    const parts = scope.split("::");
    const tries = [...parts.map((_, cut) =>
      joined(...parts.slice(0, parts.length - cut), text)), text,
    this.isUsingOurs ? `pb::${text}` : ""];
    const found = tries.map((whole) => this.#names.find((one) =>
      !/function|variable/.test(one.kind) &&
      joined(one.scope, one.name) === whole)).find(Boolean);
    /** @type {Type & {found?: Name}} */
    const plain = found?.kind === "typedef" && depth < DEEPEST
      ? this.#plain({ text: found.type, scope: found.scope }, depth + 1)
      : { text, scope, found };
    return plain;
  }

  /** @param {Type} type */
  #scopeOf(type) {
    const { text, found } = this.#plain(type);
    return text === "pb" ? text : found && joined(found.scope, found.name);
  }

  /** What a container or an optional holds. @param {Type} [type] */
  #elementOf(type) {
    const { text = "", scope = "" } = type ? this.#plain(type) : {};
    const inner = (HOLDER.exec(text) ?? /^(.*)\[\]$/.exec(text))?.[1];
    return inner ? { text: inner.replace(/,[^<>]*$/, ""), scope } : undefined;
  }

  /** @param {string} chain @param {number} depth @returns {Type | undefined} */
  #typeOf(chain, depth) {
    const [, left, word, rest] = /^([^]*?)(\w+)([@#]*)$/.exec(chain) ?? [];
    if (!word || depth > DEEPEST) return undefined;
    if (chain === "this") return { text: this.#here, scope: "" };
    const name = this.after(left, depth).find((one) => one.name === word);
    let type = name && this.#typeOfName(name, depth);
    if (!name && ELEMENT.test(word)) {
      type = this.#elementOf(
        this.#typeOf(left.replace(/\s*(\.|->)\s*$/, ""), depth + 1));
    }
    for (const mark of rest) if (mark === "#") type = this.#elementOf(type);
    return type;
  }

  /** @param {Name} name @param {number} depth */
  #typeOfName({ kind, name, type, scope, value = "" }, depth) {
    if (!/function|variable/.test(kind)) return { text: name, scope };
    if (!/\bauto\b/.test(type)) return { text: type, scope };
    const [, asked] = /\bget(?:_if)?<([\w:]+)>/.exec(value) ?? [];
    if (asked) return { text: asked, scope }; // of a variant
    const found = this.#typeOf(chainAtEnd(value.trim()) ?? "", depth + 1);
    return /^\s*\*/.test(value) ? this.#elementOf(found) ?? found : found;
  }
}
