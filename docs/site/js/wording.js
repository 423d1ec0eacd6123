// The words that the search goes by, in a page and in what people type.
"use strict";

{
  const common = new Set(`a an and are as at be but by can could do does doesn
    don for from get how i if in into is isn it its me my of on or should so
    t s that the then there this to was what when where which who why will
    with would you your pb paddleball std make mean use work gets keeps
    won just`.split(/\s+/));

  // What people say, and what the course calls it.
  const jargon = new Map([
    ["through thru", "tunnelling"], ["ai computer cpu bot", "opponent"],
    ["mac", "macos"], ["bat racket", "paddle"], ["block blocks", "brick"],
    ["stuck glued trapped", "sticks"], ["sticks sticking", "stuck"],
    ["jitter jitters vibrates shakes wobbles vibrating jittering", "buzzes"],
    ["disappears vanishes", "leaves"], ["offscreen", "screen"],
    ["segv sigsegv", "segfault"], ["frozen", "freezes"],
    ["ignores", "passes"],
  ].flatMap(([said, ours]) => said.split(" ").map((word) => [word, ours])));

  /** One form for British and American spellings, plurals and tenses, and
   * for a double letter that is typed once.
   * @param {string} word */
  const stem = (word) => /[\d_]/.test(word) || word.length < 4 ? word : word
    .replace(/(?<=...)our/, "or").replace(/(?<=..)tre(?=s?$|d$)/, "ter")
    .replace(/(?<=..[iy])z/, "s").replace("gray", "grey")
    .replace(/ies$/, "y").replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=...)(ing|ed|e)$/, "").replace(/(?<=.)(.)\1/g, "$1");

  const token = /(?:--)?\w+/g; // A flag is a word of its own.

  /** @param {string} text */
  const words = (text) => [...text.toLowerCase().match(token) ?? []];

  /** A name is also found by its parts, and "Ray cast" by "raycast".
   * @param {string} text @param {string} [field] */
  const indexed = (text, field) => words(text).flatMap((word, at, all) => [
    word, .../[_-]/.test(word) ? word.split(/[_-]+/) : [],
    ...field === "heading" ? [1, 2].filter((back) => at >= back)
      .map((back) => all.slice(at - back, at + 1).join("")) : []]);

  Paddleball.wording = {
    stem, token, words, indexed,

    term: (word) => common.has(word) ? null : stem(word),

    forms: (word) => [word, ...words(jargon.get(word) ?? "")],

    // Other libraries write addBall where ours has add_ball.
    snakeCase: (name) =>
      name.replace(/(?<=\b[a-z][a-z\d]*(?:[A-Z][a-z\d]*)*)[A-Z]/g,
        (capital) => `_${capital.toLowerCase()}`),

    phrases(text, typed) {
      const said = words(text).join(" ");
      return typed.slice(2)
        .filter((_, at) => said.includes(typed.slice(at, at + 3).join(" ")))
        .length;
    },
  };
}
