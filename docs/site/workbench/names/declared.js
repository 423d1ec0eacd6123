// The names that one file of a learner's declares, from the editor's parser.
import { cppLanguage } from "@codemirror/lang-cpp";

/** @typedef {ReturnType<typeof cppLanguage.parser.parse>["topNode"]} Node */

/**
 * One of theirs, or of the library's, which tools/website/names.py lists.
 * @typedef {object} Name
 * @property {string} scope such as pb::World or Game, or "" for none
 * @property {string} name
 * @property {string} kind Doxygen's word: function, variable, struct, enum...
 * @property {string} type of its value, or what it is another name for
 * @property {string} arguments with their brackets, if it is a function
 * @property {string} sentence
 * @property {string[]} [bases]
 * @property {string} [address] of its place in the reference
 * @property {string} [layer] of common/
 * @property {boolean} [isUsual] the lessons use it
 * @property {[number, number]} [range] in which a local name can be used
 * @property {string} [value] the expression that gives an `auto` its type
 */

/** @typedef {{scope: string, from: number, to: number}} Body of a function */

const DECLARATION =
  /(^|Field|Parameter)Declaration$|^(FunctionDefinition|ForRangeLoop)$/;
const DECLARATOR = /(?<!Abstract.*)Declarator$|^(Field|Scoped)?Identifier$/;
const BLOCK = /^(Compound|For|If|While|Switch)Statement$|^ForRangeLoop$/;
const FUNCTION = /^(FunctionDefinition|LambdaExpression)$/;
const NOISE = /\b(constexpr|inline|static|explicit)\b|^for\s*\(/g;

/** @type {Record<string, string>} */
const TYPES = {
  StructSpecifier: "struct", ClassSpecifier: "class", EnumSpecifier: "enum",
  NamespaceDefinition: "namespace", AliasDeclaration: "typedef",
};

/** @param {string[]} parts */
export const joined = (...parts) => parts.filter(Boolean).join("::");

/** @param {Node} node */
function* childrenOf(node) {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    yield child;
  }
}

export class Declared {
  /** @type {Name[]} */
  names = [];
  /** @type {Body[]} */
  bodies = [];
  #text;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
    // The parser does not know `for (int x : {1, 2})`, and loses its way.
    const known = text.replace(/(?<=for \([^():]*: )\{[^{}]*\}/g,
      (list) => "0".padEnd(list.length));
    this.#visit(cppLanguage.parser.parse(known).topNode, "");
  }

  /** @param {Node | null | undefined} node */
  #read(node) {
    return node ? this.#text.slice(node.from, node.to) : "";
  }

  /**
   * @param {Node} node
   * @param {string} scope
   * @param {Node} [block] the innermost, once inside a function
   */
  #visit(node, scope, block) {
    if (node.name in TYPES) {
      scope = this.#addType(node, scope);
    } else if (node.name === "Enumerator") {
      this.#add(node, { scope, name: this.#read(node.firstChild) });
    } else if (DECLARATION.test(node.name)) {
      scope = this.#addDeclared(node, scope, block);
    }
    if (FUNCTION.test(node.name) || block && BLOCK.test(node.name)) {
      block = node;
      this.bodies.push({ scope, from: node.from, to: node.to });
    }
    for (const child of childrenOf(node)) {
      this.#visit(child, scope, node.name in TYPES ? undefined : block);
    }
  }

  /** @param {Node} node @param {string} scope @returns the scope inside it */
  #addType(node, scope) {
    const name = this.#read(
      node.getChild("TypeIdentifier") ?? node.getChild("Identifier"));
    if (!name) return scope;
    this.#add(node, {
      scope, name, kind: TYPES[node.name],
      type: this.#read(node.getChild("TypeDescriptor")),
      bases: this.#read(node.getChild("BaseClassClause")).match(/\w[\w:]*/g) ??
        [],
    });
    // The values of a plain enum are in the scope around it.
    const isPlain = /^enum\s+(?!class|struct)/.test(this.#read(node));
    return isPlain ? scope : joined(scope, name);
  }

  /**
   * @param {Node} node
   * @param {string} scope
   * @param {Node} [block]
   * @returns the scope inside it, which is Game for Game::update
   */
  #addDeclared(node, scope, block) {
    const isLoop = node.name === "ForRangeLoop";
    if (isLoop) block = node;
    if (node.name.includes("Parameter") && !block) return scope;
    const declarators = [...childrenOf(node)].filter((child) =>
      DECLARATOR.test(child.name) &&
      !/[=:]\s*$/.test(this.#text.slice(node.from, child.from)));
    const type = this.#text.slice(node.from, declarators[0]?.from)
      .replace(NOISE, "").trim();
    for (const declarator of declarators) {
      const [all = "", marks, owner, name, rest] =
        /^([&*\s]*)((?:\w+::)*)(\w+)\s*([^]*)/.exec(this.#read(declarator)) ??
        [];
      if (owner) return joined(scope, owner.slice(0, -2));
      if (!all || !type) continue; // A constructor has no type.
      const isFunction = rest.startsWith("(") && !block;
      const after = this.#text.slice(declarator.to, node.to);
      const value = isLoop ? `${/:([^{]*)\)/.exec(after)?.[1]}[0]`
        : (rest || after).replace(/^\s*=|;\s*$/g, "");
      this.#add(node, {
        scope, name, kind: isFunction ? "function" : "variable",
        type: type + marks.trim() + (rest.startsWith("[") ? "[]" : ""),
        arguments: isFunction ? rest.replace(/\s+/g, " ") : "",
        range: block && [declarator.from, block.to], value,
      });
    }
    return scope;
  }

  /**
   * Its sentence is the comment at the end of its line, or else those above.
   * @param {Node} node
   * @param {Partial<Name> & {scope: string, name: string}} name
   */
  #add({ from, to }, name) {
    const before = this.#text.slice(Math.max(0, from - 400), from);
    const [, comment = ""] =
      /^[,; ]*(\/\/.*)/.exec(this.#text.slice(to, to + 200)) ??
      /^((?:[ \t]*\/\/.*\n)+)[ \t]*(?![^])/m.exec(before) ?? [];
    this.names.push({
      kind: "enumerator", type: "", arguments: "",
      sentence: comment.replace(/\s*\/\/+<?\s*/g, " ").trim(), ...name,
    });
  }
}
