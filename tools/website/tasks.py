"""The workbench's pack of lessons and exercises, which course.js reads."""

from __future__ import annotations

import json
import re
from pathlib import Path

from curriculum.lessons import Exercise, Lesson
from curriculum.own_game import own_game
from curriculum.sources import Source
from judge.kinds import GAME
from judge.rules import RULES
from judge.task import Task
from judge.web.page import blank_page
from website.kit import zipped
from website.names import api_names
from website.outline import Outline, Page
from website.rewording import reworded
from website.settings import read
from website.ways_in import game_of, name_in_address, task_id

# The sections that the workbench has its own way of showing, or cannot show.
LEFT_OUT = re.compile(r'<script|class="(player|still|before-after|sweep)'
                      r'|id="the-(whole-step|full-source)"')


def text_of(finished: str) -> str:
    main = re.split(r'<main id="main">|<nav class="pager"', finished)[1]
    main = re.sub(r'(?s)<p class="(jumps|to-workbench)">.*?</p>'
                  r'|<div class="commands">.*?</div>', "", main)
    first, *sections = re.split("(?=<h2 )", main)
    return first + "".join(
        section for section in sections if not LEFT_OUT.search(section))


class Packer:
    def __init__(self, outline: Outline, html: Path) -> None:
        self.html = html
        self.ids = {page.lesson.number: name for page in outline.course
                    if page.lesson and (name := task_id(page))}
        self.texts: dict[str, int] = {}
        self.pictures: dict[str, bytes] = {}

    def source(self, source: Source) -> dict[str, int]:
        return {name: self.texts.setdefault(text.decode(), len(self.texts))
                for name, text in source.items()}

    def text(self, page: Page) -> str:
        html = text_of(read(self.html / page.address))
        if page.source and page.source.exists():
            html = reworded(html, page.source, self.ids)
        for address in re.findall(r'<img[^>]* src="([^":]+)"', html):
            if (self.html / address).is_file():
                self.pictures[address] = (self.html / address).read_bytes()
        return html

    def game(self, page: Page, name: str) -> dict[str, object]:
        """With the page that guides it, where a player is only a picture."""
        game = own_game(name)
        html = re.sub(r'(?s)<figure class="player".*?<img(.*?>).*?</figure>',
                      r'<p><img class="picture"\1</p>', self.text(page))
        return {"isGame": True, "name": name, "part": game.part,
                "page": page.address, "html": html, "lesson": "",
                "follows": "", "ways": [], "layers": game.layers,
                "cases": [path.stem for path in GAME.check_files(Task(game))],
                "starter": self.source(game.starter()), "answer": {}}

    def task(self, page: Page, lesson: Lesson,
             exercise: Exercise | None = None) -> dict[str, object]:
        html = self.text(page)
        before = None if exercise else lesson.follows
        return {
            "id": task_id(page), "name": exercise.name if exercise
            else lesson.slug, "number": lesson.number, "title": page.title,
            "part": lesson.part, "page": page.address, "html": html,
            "isExercise": bool(exercise), "lesson": lesson.slug,
            "isRestart": lesson.is_restart and not exercise,
            "follows": before.slug if before else "",
            "ways": [each.slug for each in lesson.followers],
            "layers": lesson.layers,
            "cases": [path.stem for path
                      in GAME.check_files(Task(lesson, exercise))],
            "starter": self.source((exercise or lesson).starter()),
            "answer": self.source(exercise.solution() if exercise
                                  else lesson.source())}


def lessons_pack(outline: Outline, html: Path, xml: Path) -> bytes:
    """`html` is the folder of finished pages, and `xml` is Doxygen's."""
    packer, tasks = Packer(outline, html), []
    exercises = {page.source: page for page in outline.exercises}
    for page in outline.course:
        if page.lesson and task_id(page):
            tasks.append(packer.task(page, page.lesson))
            tasks += [packer.task(exercises[each.page], page.lesson, each)
                      for each in page.lesson.exercises()]
    levels = {path.relative_to(outline.root).as_posix(): read(path)
              for pattern in ("lessons/*/**/*.txt", "tests/lessons/**/*.txt")
              for path in sorted(outline.root.glob(pattern))
              if path.name != "CMakeLists.txt"}
    elsewhere = {name_in_address(page): page.title for page in outline.pages
                 if page.lesson and not task_id(page)}
    games = [packer.game(page, name) for page in outline.manual
             if (name := game_of(page)) is not None]
    course = {"tasks": tasks, "games": games, "texts": list(packer.texts),
              "levels": levels, "elsewhere": elsewhere, "rules": RULES}
    return zipped({"course.json": json.dumps(course).encode(),
                   "names.json": json.dumps(api_names(xml, outline)).encode(),
                   "share.html": blank_page().encode(), **packer.pictures})
