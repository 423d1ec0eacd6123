// Turns what people type into a ranked list, with MiniSearch.
/* global MiniSearch */
"use strict";

{
  const { stem, token, words, indexed, term, forms, snakeCase, phrases } =
    Paddleball.wording;

  const LONGEST_QUERY = 500; // Only a first error is worth looking up.

  /** @type {import("minisearch").default | undefined} */
  let index;
  /** @type {Set<string>} */
  const known = new Set();

  const makeIndex = () => {
    const made = new MiniSearch({
      fields: ["heading", "title", "defines", "text", "folded"],
      tokenize: indexed,
      processTerm: (word) => {
        known.add(stem(word));
        return term(word);
      },
    });
    made.addAll(Paddleball.searchIndex.map((entry, id) =>
      ({ ...entry, id, title: entry.kind === "section" ? entry.place : "" })));
    return made;
  };

  /** What the query names outright: a lesson, a function or a type.
   * @param {string} query */
  const named = (query) => {
    const number = query.match(/(?:\blesson *|^(?=\d+$))0?(\d+)/i)?.[1];
    const name = snakeCase(query).replace(/^(pb|paddleball)::|\(.*$/g, "")
      .replace(".", "::");
    // A plain word, such as "sweep", may just as well be about the idea.
    const isCode = /[_(:.]|\w[A-Z]/.test(query);
    const found = Paddleball.searchIndex.filter(({ kind, heading }) =>
      kind === "page" ? heading.startsWith(`${number}. `)
        : kind === "name" && (heading === name ||
          heading.endsWith(`::${name}`) ||
          isCode && heading.toLowerCase() === name.toLowerCase()));
    return isCode ? found : found.slice(0, 2);
  };

  /** @param {Entry} entry */
  const weight = ({ kind, address }) =>
    ({ page: 1.5, section: 1, name: 0.45, cause: 0.6 })[kind] *
    (/^(exercise|teaching)-|^manual-site/.test(address) ? 0.55
      : address.startsWith("index.") ? 1.6 : 1);

  /** @param {string} query */
  const matching = (query) => {
    const entries = Paddleball.searchIndex;
    const matches = index?.search(query, {
      tokenize: (text) => words(text).flatMap(forms),
      processTerm: term,
      boost: { heading: 3, title: 1.2, defines: 2, folded: 0.6 },
      boostDocument: (id) => weight(entries[id]),
      // A word that is in the course is taken at its word.
      fuzzy: (word) => word.length > 3 && !known.has(word) && 0.25,
      prefix: (word, at, all) =>
        at === all.length - 1 && word.length > 2 && !known.has(word),
      maxFuzzy: 2,
      weights: { fuzzy: 0.8, prefix: 0.8 },
    }).slice(0, 200) ?? [];
    for (const match of matches) {
      const { heading, text } = entries[match.id];
      match.score *= 1 + 0.4 * phrases(`${heading} ${text}`, words(query));
    }
    return matches.sort((a, b) => b.score - a.score)
      .map(({ id, terms }) => ({ entry: entries[id], terms }));
  };

  Paddleball.ranking = {
    stem,

    async ready() {
      await Promise.all(["js/minisearch.js", "js/search-index.js"]
        .map((script) => Paddleball.load(script)));
      index ??= makeIndex();
    },

    rank(typed) {
      const query = typed.trim().slice(0, LONGEST_QUERY);
      // A page appears once, at its best passage. Each name is its own result,
      // and so is each cause.
      const seen = new Set();
      return [
        ...Paddleball.likelyCauses(query).map((entry) =>
          ({ entry, terms: [], isSure: true })),
        ...named(query).map((entry) => ({ entry, isSure: true,
          terms: words(entry.heading).slice(-1).map(stem) })),
        ...matching(query),
      ].filter(({ entry }) => {
        const key = entry.kind === "name" ? entry : entry.kind === "cause"
          ? entry.address : entry.address.split("#")[0];
        return !seen.has(key) && seen.add(key);
      }).slice(0, 20);
    },

    doubt(query, [best]) {
      if (!best || best.isSure) return "";
      const typed = words(query).filter(term);
      // The last word may be only half typed.
      const begun = known.has(stem(typed.at(-1) ?? "")) ? "" : typed.at(-1);
      const lacking = typed.filter((word) => !best.terms.some((found) =>
        forms(word).map(stem).includes(found) ||
        word === begun && found.startsWith(stem(word))));
      const unknown = lacking.find((word) => !known.has(stem(word)));
      if (unknown) return `No page has “${unknown}”, so these are guesses.`;
      return 3 * lacking.length > typed.length
        ? "No passage has all of those words, so these are guesses." : "";
    },

    // Of the words that match, the one with most of the terms close after it.
    bestPlace(text, terms) {
      const hits = [...text.matchAll(token)]
        .map(({ 0: word, index: at }) =>
          ({ at, end: at + word.length, root: stem(word.toLowerCase()) }))
        .filter(({ root }) => terms.includes(root));
      const scores = hits.map(({ at }) => new Set(hits
        .filter((hit) => hit.at >= at && hit.at < at + 100)
        .map(({ root }) => root)).size);
      return hits[scores.indexOf(Math.max(...scores))];
    },
  };
}
