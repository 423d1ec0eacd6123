// One instance of a learner's program, with files of its own, in a worker.
import {
  ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";

import { excused, murmur } from "../thread.js";
import { LIMITS } from "./limits.js";

/** @import { Files } from "../store/files.js" */

/**
 * How a program ended: by returning a `status`, or with a `trap`.
 * @typedef {object} Ending
 * @property {number} [status]
 * @property {string} [trap] the browser's words for it
 * @property {number[]} [calls] where it was, as offsets into the program
 * @property {boolean} [flooded] it printed more than it may
 */

const KEPT_OUTPUT = 50_000; // the last characters
const MOST_OUTPUT = LIMITS.output_megabytes << 20;

class Flood extends Error {}

// The page hears of a hundred writes at once, and then of one each 20 ms.
const [BURST, GAP] = [100, 20];
let quietUntil = -Infinity;

/** @param {string} printed */
function passOn(printed) {
  const now = performance.now();
  if (quietUntil > now) return;
  quietUntil = Math.max(quietUntil, now - BURST * GAP) + GAP;
  murmur(printed.slice(-2000));
}

/** @param {Files} files by path */
function rootOf(files) {
  const root = new PreopenDirectory("/", new Map());
  for (const [path, text] of Object.entries(files)) {
    const parts = path.split("/");
    let { contents } = root.dir;
    for (const name of parts.slice(0, -1)) {
      if (!contents.has(name)) contents.set(name, new Directory([]));
      ({ contents } = /** @type {Directory} */ (contents.get(name)));
    }
    contents.set(parts[parts.length - 1],
      new File(new TextEncoder().encode(text)));
  }
  return root;
}

/**
 * @param {unknown} thrown
 * @returns {Ending}
 */
export function endingOf(thrown) {
  if (thrown instanceof WASIProcExit) return { status: thrown.code };
  if (thrown instanceof Flood) return { flooded: true };
  const stack = thrown instanceof Error && thrown.stack || "";
  const calls = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)]
    .map(([, at]) => Number(at));
  // The stack may run out anywhere. What is to blame is the call that recurs.
  const recurring = /call stack|recursion/.test(String(thrown))
    ? calls.filter((at, i) => calls.indexOf(at) < i) : [];
  return { trap: String(thrown), calls: [...recurring, ...calls] };
}

export class Process {
  /** @type {Record<string, any>} */
  exports = {};

  #root;
  #system;
  #printed = "";
  #bytes = 0;

  /**
   * @param {string[]} words the arguments of its `main`
   * @param {Files} files
   * @param {string[]} [environment] each as NAME=VALUE
   */
  constructor(words, files, environment = []) {
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => {
      if ((this.#bytes += bytes.length) > MOST_OUTPUT) throw new Flood();
      this.#printed += decoder.decode(bytes, { stream: true });
      if (this.#printed.length > 2 * KEPT_OUTPUT) {
        this.#printed = this.#printed.slice(-KEPT_OUTPUT);
      }
      passOn(this.#printed);
    });
    this.#root = rootOf(files);
    this.#system = new WASI(["game", ...words], environment,
      [new OpenFile(new File([])), output, output, this.#root],
      { debug: false });
  }

  /**
   * @param {WebAssembly.Module} program
   * @param {WebAssembly.ModuleImports} [page] as in common/app/web/page.hpp
   */
  async load(program, page = {}) {
    this.exports = (await excused(WebAssembly.instantiate(program, {
      wasi_snapshot_preview1: this.#system.wasiImport, page,
    }))).exports;
  }

  /** Runs `main`, and gives its status. A trap is thrown. */
  start() {
    return this.#system.start(/** @type {any} */ (this));
  }

  /** The end of what it has printed since the last call. */
  takePrinted() {
    const printed = this.#printed.slice(-KEPT_OUTPUT);
    this.#printed = "";
    this.#bytes = 0;
    return printed;
  }

  /**
   * Gives it a file whose lines are heard as they are written.
   * @param {string} name
   * @param {(line: string) => void} hear
   */
  listen(name, hear) {
    this.#root.dir.contents.set(name, Object.assign(new File([]), {
      path_open: () => ({ ret: 0, fd_obj: ConsoleStdout.lineBuffered(hear) }),
    }));
  }

  /**
   * @param {string} name at the top of its files
   * @returns {string | undefined}
   */
  readFile(name) {
    const file = this.#root.dir.contents.get(name);
    if (file instanceof File) return new TextDecoder().decode(file.data);
  }

  /** @param {number} address */
  readText(address) {
    const bytes = new Uint8Array(this.exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} address @param {string} text */
  writeText(address, text) {
    new Uint8Array(this.exports.memory.buffer, address)
      .set(new TextEncoder().encode(`${text}\0`));
  }
}
