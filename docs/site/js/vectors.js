// The pictures to drag for the dot product, and for a ray against a circle.
// Each does its page's own sums, in that page's units, and from the very
// numbers that it shows, so that a reader can check them.
"use strict";

(() => {
  const { zero, plus, dot, unit, rounded, shown, pair, line, circle, arrow,
    show } = Paddleball.plane;

  /** Half a pixel is one unit a second.
   * @type {(handles: Handles) => Picture} */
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

  /** The arrow is 0.4 s long. @type {(handles: Handles) => Picture} */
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

  if (document.querySelector("[data-vectors=mirror]")) {
    show(mirror,
      { "The ball": { x: 360, y: 340 }, "The normal": { x: 414, y: 262 } });
  } else {
    show(ray, { "The ball": { x: 300, y: 370 }, "The move": { x: 300, y: 70 },
      "The peg": { x: 360, y: 120 } });
  }
})();
