// The picture to drag for the parabola: one second of a lob at three frame
// rates, each stepped with its last velocity and with its average.
"use strict";

(() => {
  const { zero, plus, rounded, shown, pair, line, circle, arrow, show } =
    Paddleball.plane;
  const gravity = { x: 0, y: 900 };
  const start = { x: 100, y: 520 };
  const rates = [{ fps: 4, kind: "y", r: 10 }, { fps: 10, kind: "x", r: 5.5 },
    { fps: 60, kind: "both", r: 2 }];

  /** From the court to the picture. @type {(a: Vec) => Vec} */
  const drawn = (a) => plus(a, { x: 90, y: -180 });
  /** @type {(kind: string, places: Vec[]) => string} */
  const through = (kind, places) => `<path class="${kind}" d="M${
    places.map(drawn).map(({ x, y }) => `${x} ${y}`).join("L")}"/>`;

  /** The ball's place in each frame, when `share` of a frame's gravity is
   * added before its move, and the rest after.
   * @type {(velocity: Vec, fps: number, share: number) => Vec[]} */
  const flight = (velocity, fps, share) => {
    const places = [start];
    for (let frame = 0; frame < fps; ++frame) {
      const during = plus(velocity, gravity, share / fps);
      places.push(plus(places[frame], during, 1 / fps));
      velocity = plus(velocity, gravity, 1 / fps);
    }
    return places;
  };

  /** The arrow is 0.4 s long. @type {(handles: Handles) => Picture} */
  const lob = ({ "The throw": tip }) => {
    const v = rounded(plus(zero, plus(tip, drawn(start), -1), 1 / 0.4));
    const curve = Array.from({ length: 51 }, (_, i) =>
      plus(plus(start, v, i / 50), gravity, (i / 50) ** 2 / 2));
    const runs = rates.map((rate) => ({ ...rate,
      last: flight(v, rate.fps, 1), average: flight(v, rate.fps, 0.5) }));
    return {
      shapes: [line("ghost", drawn({ x: -90, y: 560 }),
        drawn({ x: 630, y: 560 })),
      ...runs.flatMap(({ fps, kind, r, last, average }) => {
        const end = drawn(last[fps]);
        return [through(kind, last),
          ...average.map((place) => circle(kind, drawn(place), r)),
          `<text class="${kind}" x="${end.x + 50}" y="${end.y + 6}">` +
            `${fps} fps</text>`];
      }),
      through("ghost", curve), arrow("normal", drawn(start), tip)],
      rows: [["velocity", pair(v)], ["true y after 1 s", shown(curve[50].y, 1)],
        ...runs.map(({ fps, last, average }) =>
          /** @type {[string, string]} */ ([`${fps} fps`,
            `line ${shown(last[fps].y, 1)}, ` +
            `dots ${shown(average[fps].y, 1)}`]))],
      says: "The coloured lines move by each frame's last velocity, and sag. " +
        "The dots move by its average, and all lie on the white parabola.",
    };
  };

  show(lob, { "The throw": { x: 310, y: 100 } });
})();
