// What the pictures to drag share: sums with vectors, shapes, and handles that
// follow a mouse, a finger or the arrow keys.
"use strict";

(() => {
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

  /** @type {Paddleball["plane"]["show"]} */
  const show = (view, example) => {
    const figure = /** @type {HTMLElement} */ (
      document.querySelector("[data-vectors]"));
    /** @type {(selector: string) => Element} */
    const part = (selector) =>
      /** @type {Element} */ (figure.querySelector(selector));
    let handles = { ...example };

    const draw = () => {
      const { shapes, rows, says } = view(handles);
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
        `<circle r="18" tabindex="0" role="application"
          aria-label="${name}"/>`);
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
  };

  Paddleball.plane = {
    zero, plus, dot, unit, rounded, shown, pair, line, circle, arrow, show };
})();
