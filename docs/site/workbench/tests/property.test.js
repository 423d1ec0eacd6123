// @ts-nocheck
// Whatever a learner does in two browsers, no text that they saved is lost,
// and what they hand in has the best code that they have had checked.
import assert from "node:assert/strict";
import { mock, test } from "node:test";

import { folderOf } from "../store/workspace.js";
import { unzip } from "../zip.js";
import {
  download, lesson, openTab, roomFor, saved, STARTER, upload, wipe,
} from "./browser.js";

const FULL_MARKS = 4;
const LESSONS = ["one", "two", "three"].reduce(
  (all, name) => [...all, lesson(name, all.at(-1))], []);

/** A text says how many checks it passes. */
const markOf = (text) => Number(/^passes (\d)/.exec(text)?.[1] ?? 0);
const textOf = (files) => files?.["src/game.cpp"];

function diceFor(seed) {
  return (sides) => (seed = seed * 48271 % 2147483647) % sides;
}

class Learner {
  task = LESSONS[0];
  /** What they saved, and did not type over. */
  texts = new Set();
  earned = new Map();

  constructor(site, roll, zips) {
    Object.assign(this, { site, roll, zips });
  }

  edit() {
    const text = `passes ${this.roll(FULL_MARKS + 1)}, ${this.roll(1e9)}`;
    this.texts.delete(textOf(this.tab.ownCode(this.task)));
    this.tab.save(this.task, { "src/game.cpp": text });
    this.texts.add(text);
  }

  check() {
    const files = this.tab.ownCode(this.task);
    const mark = markOf(textOf(files));
    if (mark === FULL_MARKS) this.tab.pass(this.task, files);
    else if (files) this.tab.attempt(this.task, files, mark);
    this.earn(this.task.name, mark);
  }

  earn(name, mark) {
    this.earned.set(name, Math.max(mark, this.earned.get(name) ?? 0));
  }

  skip() {
    const next = LESSONS.find(({ follows }) => follows === this.task);
    if (next) this.tab.carry(this.task, this.task = next);
  }

  look() {
    this.task = LESSONS[this.roll(LESSONS.length)];
  }

  restart() {
    this.tab.replace(folderOf(this.task), STARTER, "before starting again");
  }

  async download() {
    this.zips.push({
      zip: await download(this.tab), earned: new Map(this.earned),
      texts: LESSONS.map((task) => textOf(this.tab.ownCode(task))),
    });
  }

  async open() {
    const { zip, earned, texts } = this.zips[this.roll(this.zips.length)] ?? {};
    if (!zip) return;
    await upload(this.tab, zip);
    for (const text of texts) this.texts.add(text);
    for (const [name, mark] of earned) this.earn(name, mark);
  }

  /** The next thing that they do is cut short, and the tab is closed. */
  async fail() {
    await saved(this.tab);
    roomFor(this.roll(4));
    await this[["edit", "check", "skip", "restart", "open"][this.roll(5)]]();
    await saved(this.tab);
    roomFor(Infinity);
    this.tab = await openTab(this.site);
  }

  proveTexts() {
    const copies = [...this.tab.work.copies, ...this.tab.backups()];
    const kept = copies.map(({ files }) => textOf(files));
    for (const text of this.texts) {
      assert.ok(!text || kept.includes(text), text);
    }
  }

  async proveMarks() {
    const files = await unzip(await download(this.tab));
    for (const [name, mark] of this.earned) {
      const marks = ["passed", "best"].map((shelf) => markOf(
        new TextDecoder().decode(files.get(`${shelf}/${name}/src/game.cpp`))));
      assert.ok(Math.max(...marks) >= mark, `${name} had earned ${mark}`);
    }
  }
}

const DEEDS = ["edit", "edit", "check", "check", "skip", "look", "restart",
  "download", "open", "open", "fail"];

for (let seed = 1; seed <= 12; seed++) {
  test(`nothing is lost, with seed ${seed}`, async () => {
    wipe();
    const [roll, zips] = [diceFor(seed), []];
    const learners = ["/home/", "/school/"].map(
      (site) => new Learner(site, roll, zips));
    for (const each of learners) each.tab = await openTab(each.site);
    for (let step = 0; step < 60; step++) {
      const which = roll(2); // The school's clock is slow.
      const clock = mock.method(Date, "now", () => 2e12 + step - which * 9);
      await learners[which][DEEDS[roll(DEEDS.length)]]();
      await saved(learners[which].tab);
      learners[which].proveTexts();
      clock.mock.restore();
    }
    for (const each of learners) await each.proveMarks();
  });
}
