"""The parts of a page that move. Each is a picture until its script runs."""

from __future__ import annotations

import json
import re
from html import escape

from curriculum import CourseError
from curriculum.lessons import Lesson
from curriculum.shape import Flaw
from judge.web.page import controls
from website.media import Media
from website.outline import Outline, lesson_page
from website.settings import template
from website.shots import Shot, close_up, differences, readout, slow_motion

RUN = re.compile(r"\./course run (\S+)((?: +[\w,.@=-]+)*) *(?:#.*)?")
NOT_ON_A_PAGE = re.compile(
    r"--(headless|trace|picture|columns|rows|level|help|version)")


def image(address: str | None, alt: str) -> str:
    if not address:
        return ""
    return f'<img src="{address}" alt="{escape(alt)}">'


def timeline(shots: list[Shot], zoom: str) -> str:
    """It ticks with the slowest run, so that each has a frame there."""
    slowest = min(shots, key=lambda shot: shot.fps)
    return template("timeline", frames=slowest.frames,
                    seconds=f"{slowest.frames / slowest.fps:.3f}",
                    hidden="" if zoom else " hidden")


class Widgets:
    def __init__(self, outline: Outline, media: Media) -> None:
        self.outline, self.media = outline, media

    def can_play(self, lesson: Lesson) -> bool:
        return lesson.slug in self.media.sizes

    def notice(self, what: str) -> str:
        lacking = "some players" if self.media.sizes else "Clang"
        return ('<p class="notice">This copy of the site was built without '
                f"{lacking}, so {what}.</p>")

    def game_attributes(self, lesson: Lesson, flags: str = "") -> str:
        return (f'data-lesson="{lesson.slug}" data-flags="{escape(flags)}" '
                + controls(lesson.source()))

    def poster(self, lesson: Lesson) -> str:
        """Drawn with its flags, or else those of the lesson it follows."""
        posters, owner = self.outline.choices["posters"], lesson
        while owner.slug not in posters and owner.follows:
            owner = owner.follows
        flags = posters.get(owner.slug, "")
        return image(self.media.picture(lesson, "poster", flags),
                     f"A moment of play in lesson {lesson.number}")

    def player(self, lesson: Lesson, at_once: bool = False) -> str:
        if not self.can_play(lesson):
            return (f'<figure class="still">{self.poster(lesson)}</figure>'
                    + self.notice(
                        "it has a picture in place of the game. <code>./course"
                        f" run {lesson.number}</code> plays it in a window"))
        return template(
            "player", poster=self.poster(lesson), number=lesson.number,
            attributes=self.game_attributes(lesson) + " data-demo" * at_once,
            size=round(self.media.sizes[lesson.slug] / 1000))

    def run_button(self, command: str, mine: Lesson | None) -> str:
        """For a command that opens a window, a button that does it here.
        `mine` is the lesson that the reader's own code should match by now."""
        words = RUN.fullmatch(command.replace("\\\n", ""))
        if not words or NOT_ON_A_PAGE.search(words[2]):
            return ""
        lesson, label = mine, "Run ours here"
        if words[1] != "mine":
            try:
                lesson, label = self.outline.lesson_named(words[1]), "Run here"
            except CourseError:  # such as a manual's `./course run LESSON`
                return ""
        if not lesson or not self.can_play(lesson):
            return ""
        flags = words[2].strip()
        return (f'<button class="run" aria-label="{label}" '
                + self.game_attributes(lesson, flags)
                + slow_motion(lesson, flags, self.media) + "></button>")

    def before_and_after(self, before: Lesson, after: Lesson,
                         flaw: Flaw) -> str:
        live = self.can_play(before) and self.can_play(after)
        runs = "".join(f'<li><code>{escape(flags)}</code></li>'
                       for flags in flaw.runs)
        shots = [Shot(flags) for flags in flaw.runs]
        was, now = ([shot.trace(lesson, self.media) for shot in shots]
                    for lesson in (before, after))
        zoom = close_up(shots[0], was + now, flaw.zoom)
        extras = differences(was[0], now[0])
        return template(
            "before-after", shows=escape(flaw.shows), runs=runs,
            zoom=escape(zoom),
            before=self._side("Before", before, flaw.runs, zoom,
                              readout(shots, was, extras)),
            after=self._side("After", after, flaw.runs, zoom,
                             readout(shots, now, extras)),
            controls=timeline(shots, zoom) if live else self.notice(
                "these are pictures of the last frame"))

    def _side(self, when: str, lesson: Lesson, runs: list[str], zoom: str,
              numbers: str) -> str:
        crop = f" --zoom {zoom}" if zoom else ""
        pictures = "".join(
            image(self.media.picture(lesson, f"{when}-{i}", flags + crop),
                  f"The last frame of lesson {lesson.number} with {flags}")
            for i, flags in enumerate(runs))
        return template("side", when=when, slug=lesson.slug,
                        title=escape(lesson_page(lesson).title),
                        pictures=pictures, readout=numbers)

    def sweep(self, choice: dict[str, object]) -> str:
        if "sweep" not in self.media.sizes:
            return self.notice("the sweep to drag is left out")
        return template("sweep", radius=choice["radius"],
                        example=escape(json.dumps(choice["example"])))
