"""Writes every page as a Markdown file for Doxygen to read."""

from __future__ import annotations

import re
from html import escape
from pathlib import Path

from website.course_pages import exercise_page, lesson_page
from website.links import Links
from website.markdown import Converter
from website.outline import Page
from website.own_pages import file_page, front_page
from website.settings import read, template, write
from website.stash import Stash
from website.widgets import Widgets

FRONT = Page("index.html", "Build Pong and Breakout in C++")
COMPARE = Page("compare.html", "Compare two lessons")


def markdown_of(page: Page, source: Path, widgets: Widgets, links: Links,
                stash: Stash) -> str:
    if source.suffix != ".md":
        return stash.block(file_page(source, links))
    text = read(source) if source.exists() else ""
    text = re.sub(r"\A# .*\n", "", text)
    mine = None
    if page.lesson and source == page.lesson.readme:
        mine = page.lesson
        text = lesson_page(page.lesson, text, widgets.outline, widgets, stash)
    elif page.lesson:
        patch = source.with_suffix(".patch")
        text = exercise_page(text, read(patch) if patch.exists() else "",
                             stash)

    def button_for(command: str, typed: bool) -> str:
        return widgets.run_button(command, mine if typed else None)

    return Converter(source, links, stash, button_for).convert(text)


def stage_pages(folder: Path, widgets: Widgets, links: Links,
                stash: Stash) -> list[Page]:
    def stage(page: Page, body: str) -> None:
        label = "mainpage" if page is FRONT else Path(page.address).stem
        title = stash.inline(escape(page.title))
        write(folder / f"{label}.md", f"# {title} {{#{label}}}\n\n{body}\n")

    stage(FRONT, stash.block(front_page(widgets.outline, widgets)))
    stage(COMPARE, stash.block(template("compare")))
    pages = [FRONT, COMPARE]
    # The second list grows as links to further files turn up.
    for group in (widgets.outline.pages, links.extra_pages):
        for page in group:
            assert page.source
            stage(page, markdown_of(page, page.source, widgets, links, stash))
            pages.append(page)
    return pages
