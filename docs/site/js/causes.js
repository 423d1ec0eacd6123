// From a compiler's message to its likely causes, by the judge's own rules.
"use strict";

Paddleball.likelyCauses = (query) => {
  const { words, phrases } = Paddleball.wording;
  // A box of one line runs a pasted error's lines together, and people leave
  // out its name, or its quotes.
  const message = query.replace(/[‘’`]/g, "'");
  const typed = words(message);
  const entries = Paddleball.searchIndex.filter(({ kind }) => kind === "cause");

  const fitting = Paddleball.causeRules.flatMap((rule, at) => {
    const found = message.match(rule.pattern) ??
      `error: ${message}`.match(rule.pattern);
    const shared = phrases(rule.example, typed);
    const isQuoted = typed.length > 2 && shared === typed.length - 2;
    // Without the code to look at, such a rule would fit almost any error.
    const fits = rule.needs_code ? found && shared : found;
    if (!fits && !isQuoted) return [];
    const names = found?.slice(1).filter(Boolean) ?? [];
    const text = rule.sentence.replace(/\{(\d)\}/g,
      (_, place) => names[place - 1] ?? rule.names[place - 1]);
    // Of the rules that quote it, the last asks for the least.
    const order = found && !rule.needs_code ? at : 2 * entries.length - at;
    return [{ entry: { ...entries[at], text }, order }];
  });
  return fitting.sort((a, b) => a.order - b.order).slice(0, 3)
    .map(({ entry }) => entry);
};
