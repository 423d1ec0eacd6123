// Builds a learner's files into a program. Each .cpp file is compiled by
// itself, as at the terminal, and only when it or its headers have changed.
import { isSource, isUnit, only } from "../store/files.js";
import { LANGUAGE, runTool, treeOf } from "./clang.js";
import { resolved } from "./folders.js";
import { inspect, withPlainAbs } from "./includes.js";

/** @import { Files } from "../store/files.js" */
/** @import { Headers } from "./includes.js" */

/**
 * kit.json, which tools/website/kit.py writes.
 * @typedef {object} Kit
 * @property {string[]} warnings the terminal's flags
 * @property {Headers} headers
 */

/**
 * @typedef {object} Order
 * @property {Files} files
 * @property {string[]} layers of common/, that the files may include
 * @property {"game" | "headless" | "checks" | "shared"} backEnd the last is
 *   the game, with nothing in it that playing does not need
 * @property {string[]} cases the files of checks to link
 * @property {boolean} traced whether ../suspects.js has marked the files
 * @property {number} megabytes the most memory that the program may have
 */

/** @typedef {Awaited<ReturnType<typeof runTool>>} Result */

const OBJECTS_KEPT = 40;

const COMPILE = [
  "-gline-tables-only", "-fno-color-diagnostics", "-D_Ab=__builtin_abs",
  // Clang lets these pass, and g++ does not.
  "-Werror=reorder-init-list", "-Werror=c99-designator",
];

const PRECOMPILED = [
  "-include-pch", "/kit/common.pch",
  // Without this each header that it holds is opened again and never closed,
  // and the file system soon runs out of descriptors.
  "-Xclang", "-fmodules-validate-system-headers",
];

const LINK = [
  "--fatal-warnings",
  // A stack that overflows then runs off the memory, and not into the data.
  "--stack-first", "-z", "stack-size=8388608",
  "-L/kit/lib", "-L/usr/lib/wasm32-wasip1", "-L/usr/lib/wasm32-unknown-wasip1",
  "/usr/lib/wasm32-wasip1/crt1-command.o",
];

const LIBRARIES = [
  "workbench_runtime", "paddleball_app", "paddleball_scene",
  "c++", "c++abi", "c", "clang_rt.builtins",
];

/**
 * The file and whatever it names, which takes in all that it includes.
 * @param {string} unit
 * @param {Files} files
 */
function neededBy(unit, files) {
  const needed = new Set([unit]);
  for (const file of needed) {
    for (const name of Object.keys(files)) {
      if (files[file].includes(name)) needed.add(name);
    }
  }
  return only(files, (name) => needed.has(name));
}

/**
 * Flags that keep even the functions that nothing calls. What those call must
 * then exist, as it must at the terminal.
 * @param {Record<string, Uint8Array>} objects
 */
async function functionsIn(objects) {
  const { output } = await runTool(
    ["nm", "-P", ...Object.keys(objects).map((name) => `./${name}`)], objects);
  return [...new TextDecoder().decode(output).matchAll(/^(\w+) T /gm)]
    .map(([, name]) => `--export=${name}`);
}

export class Builder {
  /** @type {Map<string, Result>} by all that went into it, oldest first */
  #objects = new Map();
  #tree;
  /** @type {Kit} */
  #kit;

  /** @param {Map<string, Uint8Array>} kit its files, by path */
  constructor(kit) {
    this.#tree = treeOf(kit);
    this.#kit = JSON.parse(new TextDecoder().decode(kit.get("kit.json")));
  }

  /**
   * @param {Order} order
   * @returns {Promise<{messages: string, program?: Uint8Array<ArrayBuffer>}>}
   */
  async build({ files, layers, backEnd, cases, traced, megabytes }) {
    const source = resolved(only(files, isSource));
    /** @type {Record<string, Uint8Array>} */
    const objects = {};
    const flags = [
      ...["core", ...layers].map((layer) => `-I/kit/include/${layer}`),
      ...traced ? ["-include", "/kit/traced.hpp"] : [],
    ];
    let messages = "";
    for (const unit of Object.keys(source).filter(isUnit)) {
      const object = await this.#object(unit, neededBy(unit, source), flags);
      messages += object.messages;
      if (!object.ok) return { messages };
      objects[`${unit.replaceAll("/", "|")}.o`] = object.output;
    }
    const exports = await functionsIn(objects);
    // The C library refers to main only weakly, so the linker would not mind.
    if (!exports.some((flag) => /=__main_(void|argc_argv)$/.test(flag))) {
      return { messages: "wasm-ld: error: undefined symbol: main\n" };
    }
    const isShared = backEnd === "shared";
    const linked = await runTool([
      "wasm-ld", ...LINK, `--max-memory=${megabytes << 20}`, "-o", "-",
      // Ours go first, so that the linker keeps their optimised copy of each
      // inline function.
      "--whole-archive", "-lpaddleball_core", "-lpaddleball_physics",
      `-lworkbench_${isShared ? "game" : backEnd}`, "--no-whole-archive",
      ...isShared ? ["--strip-all", "--compress-relocations"] : [],
      ...Object.keys(objects).map((name) => `./${name}`),
      ...exports,
      ...cases.map((name) => `/kit/cases/${name}.o`),
      ...LIBRARIES.map((name) => `-l${name}`),
    ], { ...objects, kit: this.#tree });
    messages += linked.messages;
    return linked.ok ? { messages, program: linked.output } : { messages };
  }

  /** @param {string} unit @param {Files} files @param {string[]} flags */
  async #object(unit, files, flags) {
    const key = JSON.stringify([unit, files, flags]);
    const object = this.#objects.get(key) ??
      await this.#compile(unit, files, flags);
    this.#objects.delete(key);
    this.#objects.set(key, object);
    if (this.#objects.size > OBJECTS_KEPT) {
      this.#objects.delete([...this.#objects.keys()][0]);
    }
    return object;
  }

  /**
   * @param {string} unit
   * @param {Files} files
   * @param {string[]} flags
   * @returns {Promise<Result>}
   */
  async #compile(unit, files, flags) {
    const { error, mayPrecompile } = inspect(unit, files, this.#kit.headers);
    if (error) return { ok: false, messages: error, output: new Uint8Array() };
    const result = await runTool([
      "clang++", ...LANGUAGE, ...this.#kit.warnings, ...COMPILE,
      ...(mayPrecompile ? PRECOMPILED : []), ...flags,
      "-c", `/mine/${unit}`, "-o", "-",
    ], { mine: treeOf(Object.entries(withPlainAbs(files))), kit: this.#tree });
    const messages = result.messages.replace(
      /\/mine\/|\/kit\/include\/\w+\/|\/usr\/include\/c\+\+\/v1\//g, "")
      .replace(/\b(_Ab|__builtin_abs)\b/g, "abs");
    return { ...result, messages };
  }
}
