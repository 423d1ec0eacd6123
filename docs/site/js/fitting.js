// What is too wide for the page. A table is stacked, with a block for each
// row. Code keeps its lines, and takes the keys so that they can scroll it.
"use strict";

{
  /** @param {Element} box */
  const overflows = (box) => box.scrollWidth > box.clientWidth + 1;

  /** Whether it gives a paragraph only a word or two to a line.
   * @param {HTMLTableElement} table */
  const isCramped = (table) => table.offsetWidth < 480 &&
    [...table.querySelectorAll("td")].some((cell) =>
      cell.offsetWidth < 170 && (cell.textContent ?? "").length > 90);

  /** @param {HTMLTableElement} table */
  const nameCells = (table) => {
    const [head, ...rows] = table.rows;
    for (const cell of rows.flatMap((row) => [...row.cells])) {
      cell.dataset.column = head.cells[cell.cellIndex]?.textContent?.trim();
    }
  };

  /** @param {Element} box */
  const fit = (box) => {
    box.classList.remove("stacked");
    const table = box.matches(".scrolls") && box.querySelector("table");
    if (table && (overflows(box) || isCramped(table))) {
      nameCells(table);
      box.classList.add("stacked");
    }
    if (overflows(box)) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  };

  // Stacking changes the size that is watched, so it waits for the next frame.
  const observer = new ResizeObserver((changes) => requestAnimationFrame(() => {
    for (const { target } of changes) fit(target);
  }));

  Paddleball.fitToWidth = (root) => {
    for (const box of root.querySelectorAll(".scrolls, .listing pre, " +
      "div.fragment, .memproto, .comparison figure")) {
      fit(box);
      observer.observe(box);
    }
  };
}
