// Searches the text of every page, and the names in the API.
"use strict";

{
  const { element } = Paddleball;
  const dialog = document.querySelector(".finder");
  const input = dialog.querySelector("input");
  const list = dialog.querySelector("ol");
  const status = dialog.querySelector("[role=status]");

  const { ranking } = Paddleball;

  const result = ({ entry, terms }) => {
    const { address: href, heading, place, text, kind } = entry;
    const found = ranking.bestPlace(text, terms) ?? { at: 0, end: 0 };
    const start = text.lastIndexOf(" ", found.at - 40) + 1;
    const end = `${text} `.indexOf(" ", Math.min(start + 130, text.length));
    const excerpt = kind === "cause" ? [text]
      : !text ? ["In our change, which is folded away."] : [
      (start > 0 ? "…" : "") + text.slice(start, found.at),
      element("mark", {}, text.slice(found.at, found.end)),
      text.slice(found.end, end) + (end < text.length ? "…" : "")];
    const link = element("a", { href },
      element("b", {}, heading), element("small", {}, place),
      element("span", {}, ...excerpt));
    link.onclick = () => { link.href = Paddleball.landing(href, terms); };
    return element("li", {}, link);
  };

  const announce = (words, isShown) => {
    status.className = isShown ? "" : "spoken";
    status.textContent = words;
  };

  const say = (words) => {
    list.replaceChildren(element("li", { className: "none" }, words));
    announce(words);
  };

  const search = async () => {
    try {
      await ranking.ready();
    } catch (error) {
      return say(`${error.message}.`);
    }
    const found = ranking.rank(input.value);
    list.replaceChildren(...found.map(result));
    const doubt = ranking.doubt(input.value, found);
    announce(doubt || (found.length
      ? `Results: ${found.length}. The first is ${found[0].entry.heading}.`
      : ""), doubt);
    if (input.value.trim() && found.length === 0) say("Nothing matches.");
  };

  const open = () => {
    dialog.showModal();
    input.select();
    search();
  };

  input.oninput = search;
  document.querySelector(".find").onclick = open;
  dialog.onclick = ({ target }) => {
    if (target === dialog || target.closest("a")) dialog.close();
  };
  dialog.onkeydown = (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + move]?.focus();
    } else if (event.key === "Enter" && event.target === input) {
      event.preventDefault();
      search().then(() => list.querySelector("a")?.click());
    }
  };
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, select, canvas") &&
        !event.target.isContentEditable) {
      event.preventDefault();
      open();
    }
  });
}
