// Takes a search result to the very words that matched, and marks them. They
// travel in the address, as ?find=TERM+TERM, so that a file:// page has them.
"use strict";

Paddleball.landing = (address, terms) => {
  const url = new URL(address, location.href);
  if (terms.length) url.searchParams.set("find", terms.join(" "));
  return url.href;
};

addEventListener("load", () => {
  const terms = new URLSearchParams(location.search).get("find")?.split(" ");
  const main = document.querySelector("main");
  const heading = document.getElementById(location.hash.slice(1));
  if (!terms || !main || !heading?.matches("h2, h3")) return;

  // The section's text, but for its hints and answers.
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  walker.currentNode = heading;
  const nodes = [];
  for (let node; (node = walker.nextNode());) {
    const parent = /** @type {Element} */ (node.parentNode);
    if (heading.contains(node)) continue;
    if (parent.closest("h2")) break;
    if (!parent.closest("details:not(.ours, .file), summary, figcaption")) {
      nodes.push(node);
    }
  }

  const best = Paddleball.ranking.bestPlace(
    nodes.map((node) => node.textContent).join(" "), terms);
  if (!best) return;
  let at = best.at;
  for (const node of nodes) {
    const length = node.textContent?.length ?? 0;
    if (at < length) {
      const [range, mark] = [new Range(), Paddleball.element("mark")];
      range.setStart(node, at);
      range.setEnd(node, at + best.end - best.at);
      range.surroundContents(mark);
      Paddleball.unfold(mark);
      mark.scrollIntoView({ block: "center" });
      return;
    }
    at -= length + 1;
  }
});
