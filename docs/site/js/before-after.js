// Two lessons play the same staged shot, on one timeline.
"use strict";

{
  const { element, Game } = Paddleball;
  const figure = document.querySelector(".before-after");
  const slider = figure.querySelector("[type=range]");
  const closeUp = figure.querySelector("[type=checkbox]");
  const replay = figure.querySelector(".replay");
  const flagSets = [...figure.querySelectorAll(".runs code")]
    .map((code) => code.textContent);
  const wholeCourt = { x: 400, y: 300, width: 908 };
  const [x, y, width] = figure.dataset.zoom.split(",").map(Number);
  const near = width ? { x, y, width } : wholeCourt;
  closeUp.parentNode.hidden = near === wholeCourt;

  // A game, with its trace for every frame up to the one that --frames names.
  const record = async (lesson, flags) => {
    const game = await Game.start(lesson, flags);
    const { fps, frames } = game.status;
    const rows = Array.from({ length: (frames < 0 ? 60 : frames) + 1 },
      (_, frame) => {
        game.exports.seek(frame);
        return game.trace;
      });
    return { game, fps, rows };
  };

  // A second run, such as one at another frame rate, is drawn over the first.
  const drawOver = (canvas, rows, unitsPerPixel) => {
    const pen = canvas.getContext("2d");
    pen.strokeStyle = "#e69f00";
    pen.lineWidth = 1.5 * unitsPerPixel;
    pen.stroke(new Path2D(`M${rows.map((r) => `${r.x} ${r.y}`).join("L")}`));
    pen.beginPath();
    pen.arc(rows.at(-1).x, rows.at(-1).y, 11, 0, 2 * Math.PI);
    pen.stroke();
  };

  const number = (value) => String(Math.round(value * 10) / 10);

  const readout = (rows, runs, extras) => {
    const pair = (...parts) => parts.map(number).join(", ");
    const [first] = rows;
    const facts = rows.length > 1
      ? rows.map((row, i) => [`at ${runs[i].fps} fps`, pair(row.x, row.y)])
      : [["position", pair(first.x, first.y)],
         ["velocity", pair(first.vx, first.vy)],
         ...extras.filter((name) => name in first).map((name) =>
           [name.replaceAll("_", " "), number(first[name])])];
    return facts.flatMap(([name, value]) =>
      [element("dt", {}, name), element("dd", {}, value)]);
  };

  const load = async () => {
    const sides = await Promise.all([...figure.querySelectorAll(".side")]
      .map(async (box) => ({
        box,
        canvas: element("canvas", { role: "img", ariaLabel: "The shot" }),
        runs: await Promise.all(
          flagSets.map((flags) => record(box.dataset.lesson, flags))),
      })));
    const [before, after] = sides.map(({ runs }) => runs[0].rows);
    const extras = Object.keys({ ...before[0], ...after[0] }).filter((name) =>
      !["x", "y", "vx", "vy"].includes(name) &&
      before.some((row, i) => row[name] !== after[i][name]));

    // The timeline ticks with the slowest run, so each has a frame there.
    const { fps, rows } = sides[0].runs.reduce((a, b) => b.fps < a.fps ? b : a);
    const fraction = slider.value / slider.max;
    slider.max = rows.length - 1;
    slider.value = Math.round(fraction * slider.max);

    const show = () => {
      const view = closeUp.checked ? near : wholeCourt;
      const seconds = slider.value / fps;
      for (const { box, canvas, runs } of sides) {
        const soFar = runs.map((run) =>
          run.rows.slice(0, Math.round(seconds * run.fps) + 1));
        runs[0].game.exports.seek(soFar[0].length - 1);
        runs[0].game.paint(canvas, view);
        if (soFar.length > 1) {
          drawOver(canvas, soFar[1], view.width / canvas.clientWidth);
        }
        box.traces = soFar.map((past) => past.at(-1));
        box.querySelector(".readout")
          .replaceChildren(...readout(box.traces, runs, extras));
      }
      figure.querySelector("output").value =
        `Frame ${slider.value} · ${seconds.toFixed(3)} s`;
    };
    for (const { box, canvas } of sides) {
      box.querySelector(".screen").append(canvas);
    }
    figure.classList.add("live");
    new ResizeObserver(show).observe(figure);
    return show;
  };

  let loading = null;
  const refresh = async () => {
    try {
      (await (loading ??= load()))();
    } catch (error) {
      loading = null;
      Paddleball.report(figure, error);
    }
  };

  let timer = null;
  const stop = () => {
    clearInterval(timer);
    timer = null;
    replay.textContent = "Replay";
  };

  // Slowly, since most of these flaws are over in a few frames.
  replay.onclick = async () => {
    await refresh();
    if (timer || !loading) return stop();
    if (slider.value === slider.max) slider.value = 0;
    replay.textContent = "Pause";
    timer = setInterval(() => {
      slider.stepUp();
      refresh();
      if (slider.value === slider.max) stop();
    }, Math.min(2500 / slider.max, 600));
    return refresh();
  };
  slider.oninput = () => {
    stop();
    refresh();
  };
  closeUp.onchange = refresh;
}
