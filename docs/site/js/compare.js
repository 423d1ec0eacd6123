// Any two lessons side by side. The address ends #FROM..TO, for sharing.
"use strict";

{
  const { lessons, lines } = Paddleball.sources;
  const form = document.querySelector(".pickers");
  const comparison = document.querySelector(".comparison");
  const { from, to, whole, size, tally } = form.elements;
  const context = 3;

  // Pairs of line indexes, left and right, along a longest common subsequence.
  // A changed row may lack one side.
  const align = (a, b) => {
    const common = Array.from({ length: a.length + 1 },
      () => new Uint16Array(b.length + 1));
    for (let i = a.length - 1; i >= 0; --i) {
      for (let j = b.length - 1; j >= 0; --j) {
        common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1
          : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    const rows = [];
    let [i, j] = [0, 0];
    while (i < a.length || j < b.length) {
      const [removed, added] = [[], []];
      while (a[i] !== b[j]) {
        if (j === b.length || common[i + 1]?.[j] >= common[i][j + 1]) {
          removed.push(i++);
        } else {
          added.push(j++);
        }
      }
      while (removed.length + added.length > 0) {
        const [left, right] = [removed.shift(), added.shift()];
        rows.push({ left, right, changed: true });
      }
      if (i < a.length) rows.push({ left: i++, right: j++, changed: false });
    }
    return rows;
  };

  const cell = (file, index, kind) => index === undefined
    ? '<div class="blank"></div>'
    : `<div class="${kind}" data-number="${index + 1}"><code><span>${
      lines[file[index]]}</span></code></div>`;

  // Where a line was edited rather than replaced, marks what lies between the
  // start and the end that its two versions share.
  const markEdit = (spans) => {
    const [a, b] = spans.map((span) => span.textContent);
    const shorter = Math.min(a.length, b.length);
    let [start, end] = [0, 0];
    while (start < shorter && a[start] === b[start]) ++start;
    while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) ++end;
    if (start + end - a.search(/\S|$/) < a.trim().length / 3) return;
    for (const span of spans) {
      const stop = span.textContent.length - end;
      span.style = `--from: ${start}ch; --to: ${stop}ch`;
    }
  };

  const compareFile = (name, a, b) => {
    const rows = align(a ?? [], b ?? []);
    const shown = rows.map((_, i) => whole.checked || rows
      .slice(Math.max(i - context, 0), i + context + 1).some((r) => r.changed));
    if (!shown.includes(true)) return "";
    const body = rows.map(({ left, right, changed }, i) => {
      if (!shown[i]) return shown[i + 1] ? '<div class="gap"></div>' : "";
      return cell(a, left, changed ? "removed" : "same left") +
        cell(b, right, changed ? "added" : "same");
    });
    const note = !a ? "new file" : !b ? "deleted" : "";
    return `<figure class="listing"><figcaption>${name} <em>${note}</em>
      </figcaption><div class="columns">${body.join("")}</div></figure>`;
  };

  const show = () => {
    const [a, b] = [from, to].map((list) => lessons[list.selectedIndex].files);
    comparison.innerHTML = Object.keys({ ...a, ...b }).sort()
      .map((name) => compareFile(name, a[name], b[name])).join("") ||
      "<p>The two have the same source.</p>";
    for (const added of comparison.querySelectorAll(".removed + .added")) {
      markEdit([added.previousSibling, added]
        .map((side) => side.querySelector("span")));
    }
    const count = (kind) => comparison.querySelectorAll(kind).length;
    tally.innerHTML =
      `<ins>+${count(".added")}</ins> <del>−${count(".removed")}</del>`;
  };

  const readAddress = () => {
    const names = location.hash.slice(1).split("..");
    [from, to].forEach((list, i) => {
      const index = lessons.findIndex(({ slug, title }) =>
        slug === names[i] || parseInt(title, 10) === parseInt(names[i], 10));
      list.selectedIndex = index < 0 ? i + 1 : index;
    });
    show();
  };

  const choose = () => location.replace(`#${from.value}..${to.value}`);

  const shift = (by) => {
    if ([from, to].every((list) => lessons[list.selectedIndex + by])) {
      from.selectedIndex += by;
      to.selectedIndex += by;
      choose();
    }
  };

  for (const list of [from, to]) {
    list.append(...lessons.map(({ slug, title }) => new Option(title, slug)));
    list.onchange = choose;
  }
  for (const button of form.querySelectorAll("[data-shift]")) {
    button.onclick = () => shift(Number(button.dataset.shift));
  }
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const typing = event.target.matches("select, input:not([type=checkbox])");
    if (by && !event.altKey && !typing) shift(by);
  });
  addEventListener("hashchange", readAddress);
  whole.onchange = show;
  size.value = parseFloat(getComputedStyle(comparison).fontSize);
  size.oninput = () => { comparison.style.fontSize = `${size.value}px`; };
  readAddress();
}
