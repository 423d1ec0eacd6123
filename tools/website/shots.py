"""A staged shot: how long it lasts, where to look, and which numbers tell."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from html import escape

from curriculum.lessons import Lesson
from website.media import Media

Trace = list[dict[str, float]]

LONG_ENOUGH = 1.5  # seconds, to follow a shot by eye
DECIDE_THE_PATH = ("ball", "fps", "point", "press", "seed")


class Shot:
    """What the flags of a lesson's program stage."""

    def __init__(self, flags: str) -> None:
        self.flags = flags
        self._values = dict(re.findall(r"--(\w+) +(?!--)(\S+)", flags))
        self.fps, self.frames = 60.0, 60
        self.ball: list[float] = []
        with suppress(ValueError):  # The program itself names a bad value.
            self.fps = float(self._values.get("fps", self.fps))
            self.frames = int(self._values.get("frames", self.frames))
            self.ball = [float(number) for number in
                         self._values.get("ball", "").split(",")]

    def is_like(self, other: Shot) -> bool:
        return all(self._values.get(name) == other._values.get(name)
                   for name in DECIDE_THE_PATH)

    def trace(self, lesson: Lesson, media: Media) -> Trace:
        return media.trace(lesson, f"{self.flags} --frames {self.frames}")

    def first_turn(self, trace: Trace) -> int | None:
        """The frame in which the ball first meets something."""
        return next((int(row["frame"]) for row in trace
                     if [row.get("vx"), row.get("vy")] != self.ball[2:]), None)


def slow_motion(lesson: Lesson, flags: str, media: Media) -> str:
    """The attributes that js/slow-shot.js reads, if a Run here needs them.

    The shot of a flaw, or of its cure, stops at the flaw's last frame. Any
    other is slow until a little after its first bounce."""
    shot = Shot(flags)
    if not shot.ball:
        return ""
    flaws = [Shot(run) for flaw in (lesson.flaw(), lesson.fixed_flaw())
             if flaw for run in flaw.runs]
    if flaw := next(filter(shot.is_like, flaws), None):
        frames, stop = flaw.frames, " data-stop"
    elif turn := shot.first_turn(shot.trace(lesson, media)):
        frames = max(turn + turn // 2 + 1, math.ceil(shot.fps / 10))
        stop = ""
    else:
        return ""
    seconds = frames / shot.fps
    if seconds >= LONG_ENOUGH:
        return ""
    slowdown = 4 if 4 * seconds >= LONG_ENOUGH else 16
    return f' data-shot="{frames}" data-slowdown="{slowdown}"{stop}'


def holds(zoom: str, places: list[tuple[float, float]]) -> bool:
    middle_x, middle_y, width = map(float, zoom.split(","))
    return all(abs(x - middle_x) < width / 2 - 8
               and abs(y - middle_y) < width * 3 / 8 - 8 for x, y in places)


def close_up(shot: Shot, traces: Iterable[Trace], given: str) -> str:
    """A --zoom that holds the ball from frame 0 on: the `given` one if it
    does, and none if that takes most of the court."""
    places = [(row["x"], row["y"]) for trace in traces for row in trace
              if "x" in row]
    if places and shot.ball:
        places.append((shot.ball[0], shot.ball[1]))
    if given and holds(given, places):
        return given
    if not places:
        return ""
    xs, ys = zip(*places)
    margin = 90
    width = max(max(xs) - min(xs) + margin,
                (max(ys) - min(ys) + margin) * 4 / 3, 200)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return f"{x:.0f},{y:.0f},{width:.0f}" if width <= 600 else ""


def differences(before: Trace, after: Trace) -> list[str]:
    """The columns, apart from the ball's, in which the two ever differ. Those
    that both have come first, so that the two lists line up."""
    names = dict.fromkeys(
        name for was, now in zip(before, after) for name in {**was, **now}
        if name not in ("x", "y", "vx", "vy")
        and was.get(name) != now.get(name))
    return sorted(
        names, key=lambda name: name not in before[0] or name not in after[0])


def tenths(number: float) -> str:
    """As JavaScript rounds it, with a half going up."""
    if not math.isfinite(number):
        return "–"
    return f"{math.floor(number * 10 + 0.5) / 10:.15g}"


def readout(shots: list[Shot], traces: list[Trace], extras: list[str]) -> str:
    """One side's numbers at the last frame. The script keeps them up."""
    ends = [trace[-1] if trace else {} for trace in traces]

    def fact(label: str, run: int, *columns: str) -> str:
        numbers = ", ".join(
            tenths(ends[run][name]) if name in ends[run] else "–"
            for name in columns)
        return (f'<dt>{escape(label)}</dt><dd data-run="{run}" data-columns="'
                f'{escape(" ".join(columns))}">{numbers}</dd>')

    if len(shots) > 1:
        return "".join(fact(f"at {shot.fps:g} fps", run, "x", "y")
                       for run, shot in enumerate(shots))
    return "".join([
        fact("position", 0, "x", "y"), fact("velocity", 0, "vx", "vy"),
        *(fact(name.replace("_", " "), 0, name)
          for name in extras if name in ends[0])])
