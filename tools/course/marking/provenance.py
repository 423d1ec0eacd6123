"""Whose code a submission holds, and from where in the course."""

from __future__ import annotations

from typing import NamedTuple

from curriculum import sources
from curriculum.catalogue import all_lessons
from curriculum.lessons import Lesson
from curriculum.sources import Source

from ..handin.search import Copies


class Ours:
    """The course's own code, by its fingerprints."""

    def __init__(self, lesson: Lesson, answer: Source,
                 starter: Source) -> None:
        self.notes = {fingerprint(each.source()): f"Our {each}, unchanged."
                      for each in all_lessons()}
        self.notes[fingerprint(answer)] = "Our own answer, unchanged."
        self.notes[fingerprint(starter)] = "The starter, unchanged."
        self.unbegun = {fingerprint(starter), *(
            fingerprint(each.source()) for each in all_lessons()
            if lesson in each.later())}


class Whereabouts(NamedTuple):
    """Of a workspace that keeps no copy from the lesson being marked."""
    is_past: bool = False
    is_short: bool = False  # It is before the lesson, or on another branch.
    is_other_program: bool = False


def whereabouts(copies: Copies, lesson: Lesson) -> Whereabouts:
    if copies.are_kept or copies.now_on in ("", lesson.slug):
        return Whereabouts()
    for now in all_lessons():
        if now.slug == copies.now_on:
            is_past = now in lesson.later()
            return Whereabouts(is_past, not is_past,
                               _beginning(now) != _beginning(lesson))
    return Whereabouts(is_past=True)  # A later version of the course has it.


def _beginning(lesson: Lesson) -> Lesson:
    """The lesson that begins its program."""
    while lesson.follows and not lesson.is_restart:
        lesson = lesson.follows
    return lesson


def fingerprint(source: Source) -> str:
    """The same however the files are named, and their lines spaced and ended.
    It is of bytes, to which a no-break space is no space, as to a compiler."""
    texts = sorted(
        b"\n".join(b" ".join(line.split()) for line in text.splitlines()
                   if line.strip())
        for name, text in sources.as_stored(source).items()
        if not sources.is_picture(name))
    return sources.digest({str(at): text for at, text in enumerate(texts)})
