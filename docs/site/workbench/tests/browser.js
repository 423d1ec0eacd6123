// @ts-nocheck
// As much of a browser as store/ needs, for Node.
import "fake-indexeddb/auto";

import { pack } from "../store/download.js";
import { readZip } from "../store/upload.js";
import { Workspace } from "../store/workspace.js";

export const STARTER = { "game.cpp": "ours" };

// A test's tabs hear nothing from each other, which is the harder case.
globalThis.BroadcastChannel = class { postMessage() {} };

class LocalStorage {
  getItem(name) { return this[name] ?? null; }
  setItem(name, text) { this[name] = text; }
  removeItem(name) { delete this[name]; }
}

const { put } = IDBObjectStore.prototype;

/** Storage fills up after this many more records. */
export function roomFor(records) {
  IDBObjectStore.prototype.put = function (...words) {
    if (records-- <= 0) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, words);
  };
}

export function wipe() {
  globalThis.indexedDB = new IDBFactory();
  globalThis.localStorage = new LocalStorage();
  roomFor(Infinity);
}

export async function openTab(site = "/") {
  const workspace = new Workspace(site, () => STARTER);
  await workspace.storage.open();
  return workspace;
}

export const saved = (workspace) => workspace.storage.write([]);

export const download = async (workspace) => (await pack(workspace.work)).zip;

export async function upload(workspace, zip) {
  return workspace.add(await readZip(zip, "lessons/moving-ball", () => true,
    workspace.progress.dates));
}

export const lesson = (name, follows) => {
  const task = { id: name, name, follows, starter: STARTER, isExercise: false };
  return Object.assign(task, { lesson: task });
};
