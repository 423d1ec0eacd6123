// @ts-nocheck
// Each site has its own work, and closing a tab loses none of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { openDB } from "idb";

import { lesson, openTab, roomFor, saved, wipe } from "./browser.js";

const TASK = lesson("ball-radius");
const code = (text) => ({ "game.cpp": text });
const backups = (tab) => tab.backups().map(({ files }) => files["game.cpp"]);
const moment = () => new Promise((resolve) => setTimeout(resolve, 3));

beforeEach(wipe);

test("each site on a host has its own work", async () => {
  const sites = ["/", "/2026/", "/2026/b/", "/2027/"];
  for (const site of sites) await (await openTab(site)).save(TASK, code(site));
  for (const site of sites) {
    const tab = await openTab(site);
    assert.deepEqual([tab.code(TASK), backups(tab)], [code(site), []]);
  }
});

test("what the first workbench stored opens whole in each site", async () => {
  const records = JSON.parse(readFileSync(new URL(
    "../../../../tests/site/fixtures/workbench-v1.json", import.meta.url)));
  const database = await openDB("paddleball-workbench", 1,
    { upgrade: (made) => made.createObjectStore("records") });
  for (const key in records) await database.put("records", records[key], key);

  const first = await openTab("/2026/");
  await first.save(lesson("score"), code("mine"));
  for (const site of ["/2026/", "/2027/"]) {
    const tab = await openTab(site);
    assert.equal(tab.hasBegun(lesson("score")), site === "/2026/");
    assert.equal(tab.progress.unknown, "kept");
    for (const key of Object.keys(records).slice(1)) {
      assert.deepEqual(tab.folder(key), records[key]);
    }
  }
  for (const key in records) {
    assert.deepEqual(await database.get("records", key), records[key]);
  }
});

test("what a closed tab had not stored is in the next", async () => {
  const closed = await openTab();
  await closed.save(TASK, code("stored"));
  roomFor(0);
  await closed.save(TASK, code("typed"));
  roomFor(Infinity);
  const tab = await openTab();
  assert.deepEqual([tab.code(TASK), backups(tab)], [code("typed"), []]);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("but is a backup, if other work has been done since", async () => {
  const [closed, other] = [await openTab(), await openTab()];
  roomFor(0);
  await closed.save(TASK, code("older"));
  roomFor(Infinity);
  await moment();
  await other.save(TASK, code("newer"));
  const tab = await openTab();
  assert.deepEqual([tab.code(TASK), backups(tab)], [code("newer"), ["older"]]);
});

test("closing is questioned when nothing would keep the work", async () => {
  const tab = await openTab();
  localStorage.setItem = () => { throw new Error("blocked"); };
  tab.save(TASK, code("typed"));
  assert.equal(tab.isAtRisk, true);
  await saved(tab);
  assert.equal(tab.isAtRisk, false);
});
