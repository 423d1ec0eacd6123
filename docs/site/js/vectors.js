// The pictures to drag for the dot product, and for a ray against a circle.
// Each does its page's own sums, in that page's units, and from the very
// numbers that it shows, so that a reader can check them.
"use strict";

(() => {
  /** @typedef {{x: number, y: number}} Vec */
  /** @typedef {Record<string, Vec>} Handles Where each is, by its label. */
  /** @typedef {{shapes: string[], rows: [string, string][], says: string}} View
   */

  /** @type {(a: Vec, b: Vec, k?: number) => Vec} a + b times k */
  const plus = (a, b, k = 1) => ({ x: a.x + b.x * k, y: a.y + b.y * k });
  /** @type {(a: Vec, b: Vec) => number} */
  const dot = (a, b) => a.x * b.x + a.y * b.y;
  const zero = { x: 0, y: 0 };
  /** @type {(a: Vec) => Vec} */
  const unit = (a) => plus(zero, a, 1 / (Math.hypot(a.x, a.y) || 1));
  /** @type {(a: Vec, places?: number) => Vec} */
  const rounded = ({ x, y }, places = 0) =>
    ({ x: Number(x.toFixed(places)), y: Number(y.toFixed(places)) });
  /** @type {(n: number, places?: number) => string} */
  const shown = (n, places = 0) => (Number(n.toFixed(places)) + 0)
    .toLocaleString("en-GB").replace("-", "−");
  /** @type {(a: Vec, places?: number) => string} */
  const pair = (a, places) => `(${shown(a.x, places)}, ${shown(a.y, places)})`;

  /** @type {(kind: string, a: Vec, b: Vec) => string} */
  const line = (kind, a, b) =>
    `<path class="${kind}" d="M${a.x} ${a.y}L${b.x} ${b.y}"/>`;
  /** @type {(kind: string, at: Vec, r: number) => string} */
  const circle = (kind, at, r) =>
    `<circle class="${kind}" cx="${at.x}" cy="${at.y}" r="${r}"/>`;
  /** @type {(kind: string, a: Vec, b: Vec, name?: string) => string} */
  const arrow = (kind, a, b, name = "") => {
    const way = unit(plus(b, a, -1));
    const [neck, side] = [plus(b, way, -11), { x: way.y, y: -way.x }];
    // A long name needs more room beside the tip than above or below it.
    const at = plus(b, way, name.length === 1 ? 38
      : 22 + 4 * name.length * Math.abs(way.x));
    return line(kind, a, b) + line(kind, b, plus(neck, side, 6)) +
      line(kind, b, plus(neck, side, -6)) +
      `<text class="${kind}" x="${at.x}" y="${at.y + 5}">${name}</text>`;
  };

  /** Half a pixel is one unit a second. @type {(handles: Handles) => View} */
  const mirror = (handles) => {
    const hit = { x: 360, y: 190 };
    const start = handles["The ball"];
    const v = plus(zero, plus(hit, start, -1), 2);
    const n = rounded(unit(plus(handles["The normal"], hit, -1)), 2);
    const [into, wall] = [dot(v, n), { x: n.y, y: -n.x }];
    const after = plus(v, n, -2 * into);
    const foot = plus(start, n, into / 2);
    return {
      shapes: [line("ghost", plus(hit, wall, -900), plus(hit, wall, 900)),
        arrow("y", start, foot), arrow("x", foot, hit), arrow("", start, hit),
        circle("", start, 11),
        arrow("normal", hit, handles["The normal"], "n"),
        arrow("both", hit, plus(hit, after, 0.5), "after")],
      rows: [["v", pair(v)], ["n", pair(n, 2)], ["dot(v, n)", shown(into, 2)],
        ["after", pair(after)]],
      says: `The <b class="y">part along the normal</b> is ${shown(into, 2)},` +
        ` and is reversed. The <b class="x">part along the wall</b> is kept.` +
        (into >= 0 ? " This ball is not closing, so no sweep would ask." : ""),
    };
  };

  /** The arrow is 0.4 s long. @type {(handles: Handles) => View} */
  const ray = (handles) => {
    const [scale, seconds, reach] = [2.5, 0.4, 32];
    const { "The ball": ball, "The move": tip, "The peg": peg } = handles;
    const offset = rounded(plus(zero, plus(ball, peg, -1), 1 / scale));
    const v = rounded(plus(zero, plus(tip, ball, -1), 1 / scale / seconds));
    const [a, b] = [dot(v, v), dot(offset, v)];
    const c = dot(offset, offset) - reach * reach;
    const discriminant = b * b - a * c;
    const time = Math.max((-b - Math.sqrt(discriminant)) / a, 0);
    const at = plus(ball, v, time * scale);
    const normal = unit(plus(offset, v, time));
    const miss = b >= 0 ? "b is not negative: the ball is not closing."
      : discriminant <= 0 ? "The discriminant is not positive: it passes wide."
        : time > seconds ? `It gets there at ${shown(time, 3)} s, too late.`
          : "";
    return {
      shapes: [circle("solid", peg, 24 * scale),
        circle("grown", peg, reach * scale), circle("", ball, 8 * scale),
        arrow("", ball, tip), ...(miss ? [] : [circle("ghost", at, 8 * scale),
          arrow("normal", at, plus(at, normal, 70), "normal")])],
      rows: [["offset", pair(offset)], ["v", pair(v)], ["a", shown(a)],
        ["b", shown(b)], ["c", shown(c)], ["b² − ac", shown(discriminant)]],
      says: miss ? `No hit. ${miss}` : `A hit after ${shown(time, 3)} s, ` +
        `where the <b class="normal">normal</b> is ${pair(normal, 2)}.`,
    };
  };

  const figure = /** @type {HTMLElement} */ (
    document.querySelector("[data-vectors]"));
  /** @type {(selector: string) => Element} */
  const part = (selector) =>
    /** @type {Element} */ (figure.querySelector(selector));
  const isMirror = figure.dataset.vectors === "mirror";
  /** @type {Handles} */
  const example = isMirror
    ? { "The ball": { x: 360, y: 340 }, "The normal": { x: 414, y: 262 } }
    : { "The ball": { x: 300, y: 370 }, "The move": { x: 300, y: 70 },
      "The peg": { x: 360, y: 120 } };
  let handles = { ...example };

  const draw = () => {
    const { shapes, rows, says } = (isMirror ? mirror : ray)(handles);
    part(".drawing").innerHTML = shapes.join("");
    part("dl").innerHTML = rows.map(([name, value]) =>
      `<dt>${name}</dt><dd>${value}</dd>`).join("");
    part("figcaption").innerHTML = says;
    for (const [name, { x, y }] of Object.entries(handles)) {
      part(`[aria-label="${name}"]`)
        .setAttribute("transform", `translate(${x} ${y})`);
    }
  };

  const plane = /** @type {SVGSVGElement} */ (part(".plane"));
  /** @type {(n: number, from: number, size: number) => number} */
  const within = (n, from, size) =>
    Math.round(Math.min(Math.max(n, from + 10), from + size - 10));
  /** @type {(name: string, to: Vec) => void} */
  const move = (name, to) => {
    const { x, y, width, height } = plane.viewBox.baseVal;
    handles[name] = { x: within(to.x, x, width), y: within(to.y, y, height) };
    draw();
  };

  // A phone shows only the middle, so that it can be larger.
  const narrow = matchMedia("(width < 640px)");
  const fit = narrow.onchange = () => {
    plane.setAttribute("viewBox",
      narrow.matches ? "150 0 440 400" : "0 0 720 400");
    for (const [name, at] of Object.entries(handles)) move(name, at);
  };

  /** @type {Record<string, Vec>} */
  const steps = { ArrowLeft: { x: -5, y: 0 }, ArrowRight: { x: 5, y: 0 },
    ArrowUp: { x: 0, y: -5 }, ArrowDown: { x: 0, y: 5 } };
  for (const name of Object.keys(example)) {
    part(".handles").insertAdjacentHTML("beforeend",
      `<circle r="18" tabindex="0" role="application" aria-label="${name}"/>`);
    const handle = /** @type {SVGElement} */ (part(`[aria-label="${name}"]`));
    handle.onpointerdown = (down) => handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      move(name, new DOMPoint(clientX, clientY)
        .matrixTransform(plane.getScreenCTM()?.inverse()));
    };
    // Browsers ignore touch-action inside an SVG, and would scroll the page.
    handle.addEventListener("touchstart", (event) => event.preventDefault());
    handle.onkeydown = (event) => {
      if (!steps[event.key]) return;
      event.preventDefault();
      move(name, plus(handles[name], steps[event.key]));
    };
  }
  part("button").addEventListener("click", () => {
    handles = { ...example };
    draw();
  });
  fit();
})();
