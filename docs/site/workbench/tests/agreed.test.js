// @ts-nocheck
// The workbench's answers to the cases that the terminal runs too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  BlobWriter, Uint8ArrayReader, ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";

import { meant } from "../compiler/folders.js";
import { bytesOf, digestOfAll } from "../store/files.js";
import { parseProgress } from "../store/progress.js";
import { textOf } from "../store/reading.js";
import { unzip } from "../zip.js";
import { download, openTab, upload, wipe } from "./browser.js";

const cases = JSON.parse(readFileSync(
  new URL("../../../../tests/course/agreed.json", import.meta.url)));

async function zipOf({ folder = "", progress, files, day }) {
  const writer = new ZipWriter(new BlobWriter());
  const lastModDate = day ? new Date(2020, 0, 1 + day) : new Date(1980, 0);
  const record = JSON.stringify({ version: 1, ...progress });
  for (const [path, text] of
    Object.entries({ ...files, "progress.json": record })) {
    await writer.add(folder + path, new Uint8ArrayReader(bytesOf(text)),
      { lastModDate });
  }
  return writer.close();
}

test("progress is good, damaged or newer", () => {
  for (const [answer, text] of cases.progress) {
    if (answer === "good") parseProgress(text);
    else assert.throws(() => parseProgress(text), RegExp(answer), text);
  }
});

test("a digest is the terminal's", () => {
  for (const { files, digest } of cases.digests) {
    assert.equal(digestOfAll(files), digest);
  }
});

test("a file is the same text", () => {
  for (const [hex, text] of cases.texts) {
    const bytes = Uint8Array.from(hex.match(/../g), (two) => parseInt(two, 16));
    if (text) assert.equal(textOf("a.cpp", bytes), text);
    else assert.throws(() => textOf("a.cpp", bytes), /not text/);
  }
});

test("an #include means the same header", () => {
  for (const [written, file, names, header] of cases.headers) {
    const source = Object.fromEntries(names.map((name) => [name, ""]));
    assert.equal(meant(written.replace(/[<>]/g, ""), written.startsWith("<"),
      file, source), header ?? undefined, written);
  }
});

for (const { name, opened, lesson, packed, backups, passed } of cases.zips) {
  test(name, async () => {
    wipe();
    const workspace = await openTab();
    for (const zip of opened) await upload(workspace, await zipOf(zip));
    const files = await unzip(await download(workspace));
    const progress = parseProgress(
      new TextDecoder().decode(files.get("progress.json")));
    files.delete("progress.json");
    assert.deepEqual(files, new Map(
      Object.entries(packed).map(([path, text]) => [path, bytesOf(text)])));
    assert.equal(progress.lesson, lesson);
    assert.deepEqual(progress.passed, passed ?? {});
    assert.deepEqual(
      workspace.backups().map(({ files }) => files["game.cpp"]), backups);
  });
}
