"""The pages that have no Markdown behind them."""

from __future__ import annotations

import json
from html import escape
from itertools import groupby
from pathlib import Path

from website import code
from website.highlight import highlight
from website.lessons import Lesson
from website.links import Links
from website.outline import Outline, Page
from website.settings import CHOICES, template
from website.widgets import Widgets


def lesson_item(page: Page, current: str = "") -> str:
    """A page as an item of a list, with its number if it is a lesson."""
    label = escape(page.title)
    if page.lesson:
        label = f"<b>{page.lesson.number}</b> {escape(page.lesson.name)}"
    here = ' aria-current="page"' if page.address == current else ""
    return f'<li><a href="{page.address}"{here}>{label}</a></li>'


def front_page(outline: Outline, widgets: Widgets) -> str:
    games = [lesson for lesson in outline.lessons if lesson.is_game]
    finished = outline.lesson_named(CHOICES["front"]) or games[-1]
    parts = "".join(
        f"<section><h3>{escape(part)}</h3><ol>"
        f"{''.join(map(lesson_item, pages))}</ol></section>"
        for part, pages in groupby(outline.course, lambda p: p.section))
    return template(
        "front", game=widgets.player(finished, at_once=True), parts=parts,
        count=len(outline.lessons), first=games[0].address,
        finished=finished.address, number=finished.number)


def compare_data(lessons: list[Lesson]) -> str:
    """Every lesson's source. Most lines recur, so each is stored once."""
    lines: dict[str, int] = {}
    listed = [
        {"slug": lesson.slug, "title": lesson.title, "files": {
            file: [lines.setdefault(html, len(lines))
                   for html in highlight(text, "cpp")]
            for file, text in lesson.source.items()}}
        for lesson in lessons]
    data = json.dumps({"lessons": listed, "lines": list(lines)},
                      separators=(",", ":"))
    return f"Paddleball.sources = {data};\n"


def file_page(path: Path, links: Links) -> str:
    """A file or folder of the repository that some page links to."""
    if path.is_dir():
        entries = sorted(entry.name for entry in path.iterdir()
                         if not entry.name.startswith((".", "__pycache__")))
        # Following folders too could take in the whole of a build.
        return "<ul>" + "".join(
            f"<li><code>{escape(name)}/</code></li>" if (path / name).is_dir()
            else f'<li><a href="{links.resolve(name, path / name)}">'
                 f"<code>{escape(name)}</code></a></li>"
            for name in entries) + "</ul>"
    text = path.read_text("utf-8", errors="replace")
    if path.suffix == ".patch":
        return code.diff(text)
    return code.whole_file(text, path.name, anchors=True)
