// @ts-nocheck
// A link opens whole, or says quickly why it cannot.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { isLink, readLink, writeLink } from "../sharing/link.js";
import { lesson, openTab, wipe } from "./browser.js";

const LINK = {
  task: "push-out", flags: "--ball 60,235,-300,120",
  files: {
    "game.cpp": "// Zoë's <b>\"ball\"</b> 🏓\r\nint main() {}\n",
    "src/level.txt": "##\n",
  },
};
const FIRST = readFileSync(new URL(
  "../../../../tests/site/fixtures/link-v1.txt", import.meta.url), "utf8");

function holding(text) {
  const data = gzipSync(text).toString("base64url");
  return `link/1/${data.length}/${data}`;
}

test("a link of the first version opens, and so does a new one", async () => {
  assert.deepEqual(await readLink(FIRST), LINK);
  assert.deepEqual(await readLink(await writeLink(LINK)), LINK);
});

test("so does one that mail has wrapped, quoted or punctuated", async () => {
  for (const word of [`${FIRST.trim()}).`, FIRST.replaceAll("/", "%2F"),
    FIRST.replace(/.{50}/g, "$&%0D%0A%3E%20")]) {
    assert.ok(isLink(word));
    assert.deepEqual(await readLink(word), LINK);
  }
});

test("every cut is called one", async () => {
  for (let end = "link/".length; end < FIRST.trim().length; ++end) {
    await assert.rejects(readLink(FIRST.slice(0, end)), /cut short/);
  }
});

test("no changed letter gives other code", async () => {
  for (let at = FIRST.lastIndexOf("/") + 1; at < FIRST.trim().length; ++at) {
    const other = FIRST[at] === "x" ? "y" : "x";
    await readLink(FIRST.slice(0, at) + other + FIRST.slice(at + 1)).then(
      (link) => assert.deepEqual(link, LINK), // The header has spare bytes.
      (error) => assert.match(error.message, /damaged/));
  }
});

test("what is too large, too new or no program is refused", async () => {
  const having = (files) => holding(JSON.stringify({ ...LINK, files }));
  for (const [word, cause] of [
    [holding(" ".repeat(60 << 20)), /over 1 MB/],
    [`link/1/200000/${"A".repeat(200_000)}`, /over 100,000 characters/],
    [FIRST.replace("/1/", "/2/"), /newer version/],
    ["link/1/many/AAAA", /damaged/], [holding("{"), /damaged/],
    [holding("null"), /not hold a program/],
    [having({ "a.cpp": 1 }), /not hold a program/],
    [having({ "../a.cpp": "" }), /a file called/],
    [having({ "a.cpp": "", "A.cpp": "" }), /already/],
  ]) await assert.rejects(readLink(word), cause);
  await assert.rejects(
    writeLink({ ...LINK, files: { "a.cpp": " ".repeat(2 << 20) } }), /much/);
});

test("changing a link's code touches no work, and is not lost", async () => {
  await wipe();
  const [tab, task] = [await openTab(), lesson("push-out")];
  await tab.save(task, { "game.cpp": "mine" });
  const linked = { ...task, id: "link", link: { task, files: LINK.files } };
  assert.deepEqual(tab.code(linked), LINK.files);
  await tab.save(linked, { "game.cpp": "one" });
  await tab.save(linked, { "game.cpp": "two" });
  const later = await openTab();
  assert.deepEqual(later.code(task), { "game.cpp": "mine" });
  assert.deepEqual(later.backups().map(({ files }) => files),
    [{ "game.cpp": "two" }]);
});
