// @ts-nocheck
// The names that the editor offers. This needs the built site.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { env } from "node:process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { meaningsOf, namesFor } from "../names/lookup.js";
import { unzip } from "../zip.js";

const root = fileURLToPath(new URL("../../../..", import.meta.url));
const packs = `${env.PADDLEBALL_SITE ?? `${root}/build/site`}/workbench`;
const pack = readdirSync(packs).find((name) => name.startsWith("lessons"));
const library = JSON.parse(new TextDecoder().decode((await unzip(
  new Blob([readFileSync(`${packs}/${pack}`)]))).get("names.json")));

const HEADER = `struct Ball { pb::Vec2 at, heading; int hits[2]; // so far
};
enum class Side { left, right };
using Balls = std::vector<Ball>;
struct Game {
    pb::World world;
    Balls balls;
    // The nearest, if any.
    std::optional<Ball> find(double x) const;
};`;

/** At the | in a function of Game's, whose brace may not be closed yet. */
function offered(typed, ending = "\n    int later;\n}\n") {
  const text = "void Game::f(pb::Canvas& canvas, const pb::Input& input) {\n" +
    `    ${typed}${ending}`;
  const source = { "a.hpp": HEADER, "a.cpp": text.replace("|", "") };
  const at = text.indexOf("|");
  return namesFor({ library, source, file: "a.cpp" }, at, at);
}

test("what fits is offered, and what does not is not", () => {
  for (const [typed, fits, misfit] of [
    ["canvas.|", "ball", "held"], ["if (input.|", "held", "ball"],
    ["world.|", "add_ball", "World"], ["this->world.|", "step", "x"],
    ["pb::|", "Vec2", "length"], ["input.held(pb::Action::|", "serve", "Vec2"],
    ["paddleball::palette::|", "sky", "serve"], ["Side::|", "left", "serve"],
    ["pb::Vec2 v{1, 2};\nv.|", "length", "operator+"],
    ["pb::Vec2{1, 2}.|", "x", "at"], ["balls[f(0)].heading.|", "y", "at"],
    ["balls.back().|", "hits", "x"], ["input.pointer()->|", "x", "held"],
    ["for (const auto& e : world.events()) {\ne.normal.|", "x", "normal"],
    ["if (const auto hit = find(1)) { hit->| }", "at", "x"],
    ["world.ball(e).|", "max_speed", "x"],
    ["// Draw it.\ncanvas.|", "ball", "x"],
    ["pb::Box canvas;\ncanvas.|", "left", "ball"],
    ["{ int inner; }\n|", "balls", "inner"], ["int mine;\n|", "mine", "later"],
  ]) {
    for (const ending of [undefined, ""]) {
      const names = offered(typed, ending).map(({ name }) => name);
      assert.ok(names.includes(fits), `${typed} ${names}`);
      assert.ok(!names.includes(misfit), `${typed} ${names}`);
    }
  }
  for (const typed of ["std::|", "balls.|", "nothing.|", "(a + b).|", "1.|",
    "auto a = a.b;\na.|", "find(1).|"]) {
    assert.deepEqual(offered(typed), [], typed);
  }
});

test("each has its arguments and its sentence", () => {
  const named = (typed, wanted) =>
    offered(typed).find(({ name }) => name === wanted);
  const held = named("input.|", "held");
  assert.deepEqual([held.type, held.arguments],
    ["bool", "(Action action) const"]);
  assert.equal(named("|", "find").sentence, "The nearest, if any.");
  assert.equal(named("balls[0].|", "hits").sentence, "so far");
  for (const { name, sentence, address } of library) {
    const [page, anchor = ""] = address.split("#");
    assert.ok(sentence, name);
    assert.ok(readFileSync(`${packs}/../${page}`).includes(anchor), address);
  }
});

test("in whole games, ours and others', members are recognised", (t) => {
  const standard = RegExp("^(size|empty|begin|end|front|back|clear|push_back|" +
    "pop_back|erase|insert|resize|assign|reserve|emplace_back|at|reset|" +
    "value|value_or|has_value|first|second)$");
  const folders = [
    ...["23-ai-prediction", "45-power-ups", "79-ricochet"].map(
      (name) => `lessons/${name}`),
    ...["cold-power-ups", "cold-ricochet"].map(
      (name) => `tests/course/answers/${name}`)];
  const missed = [];
  let uses = 0;
  for (const folder of folders) {
    const source = Object.fromEntries(readdirSync(`${root}/${folder}`)
      .filter((name) => name.endsWith("pp")).map((name) => [name,
        readFileSync(`${root}/${folder}/${name}`, "utf8")]));
    for (const [file, text] of Object.entries(source)) {
      for (const { 1: word, index } of text.matchAll(
        /\/\/.*|#.*|".*"|(?<=[a-z)\]](?:\.|->)|pb::)([A-Za-z_]\w*)/g)) {
        if (!word || standard.test(word)) continue;
        ++uses;
        if (!meaningsOf({ library, source, file }, index,
          index + word.length)[0]) {
          missed.push(text.slice(index - 20, index + word.length));
        }
      }
    }
  }
  t.diagnostic(`${uses - missed.length} of ${uses}`);
  assert.ok(missed.length < uses / 100, `${uses}: ${missed.join("\n")}`);
});
