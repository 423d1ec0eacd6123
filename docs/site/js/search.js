// Searches the text of every page, and the names in the API.
"use strict";

{
  const { element } = Paddleball;
  const dialog = document.querySelector(".finder");
  const input = dialog.querySelector("input");
  const list = dialog.querySelector("ol");

  // Every word must be there. One in the heading counts most, and a short
  // heading is the closer match.
  const score = ([, heading, , text], words) => words.reduce((total, word) => {
    if (heading.toLowerCase().includes(word)) {
      return total + 10 + 10 * word.length / heading.length;
    }
    const uses = text.toLowerCase().split(word).length - 1;
    return uses > 0 ? total + Math.min(uses, 9) : -Infinity;
  }, 0);

  const result = ([href, heading, place, text], word) => {
    const found = text.toLowerCase().indexOf(word);
    const start = text.lastIndexOf(" ", found - 40) + 1;
    const end = `${text} `.indexOf(" ", Math.min(start + 130, text.length));
    const excerpt = (start > 0 ? "…" : "") + text.slice(start, end) +
      (end < text.length ? "…" : "");
    return element("li", {}, element("a", { href },
      element("b", {}, heading), element("small", {}, place),
      element("span", {}, excerpt)));
  };

  const search = async () => {
    await Paddleball.load("js/search-index.js");
    const words = input.value.toLowerCase().replaceAll(/(pb|paddleball)::/g, "")
      .match(/\S+/g) ?? [];
    const found = Paddleball.searchIndex
      .map((entry) => ({ entry, points: score(entry, words) }))
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points).slice(0, 30);
    list.replaceChildren(...found.map(({ entry }) => result(entry, words[0])));
    if (words.length > 0 && found.length === 0) {
      list.append(element("li", { className: "none" }, "Nothing matches."));
    }
  };

  const open = () => {
    dialog.showModal();
    input.select();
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
      stops[1]?.click();
    }
  };
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.matches("input, select, canvas")) {
      event.preventDefault();
      open();
    }
  });
}
