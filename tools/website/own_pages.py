"""The pages that have no Markdown behind them."""

from html import escape
from itertools import groupby
from pathlib import Path

from website import code
from website.frame import item
from website.links import Links
from website.outline import Outline, lesson_page
from website.settings import template
from website.widgets import Widgets


def front_page(outline: Outline, widgets: Widgets, offer: str) -> str:
    first = next(each for each in outline.lessons if not each.is_prologue)
    finished = outline.lesson_named(outline.choices["front"])
    parts = "".join(
        f"<section><h3>{escape(part)}</h3><ol>"
        f"{''.join(map(item, pages))}</ol></section>"
        for part, pages in groupby(outline.course, lambda p: p.section))
    return template(
        "front", game=widgets.player(finished, at_once=True), parts=parts,
        count=len(outline.lessons), first=lesson_page(first).address,
        finished=lesson_page(finished).address, number=finished.number,
        offer=offer)


def file_page(path: Path, links: Links) -> str:
    """A file or folder of the repository that some page links to."""
    if path.is_file():
        text = path.read_text("utf-8", errors="replace")
        return code.whole_file(text, path.name, anchors=True)
    if path.is_dir():
        # Following folders too could take in the whole of a build.
        return "<ul>" + "".join(
            f"<li><code>{escape(each.name)}/</code></li>" if each.is_dir()
            else f'<li><a href="{links.address_of(each)}">'
                 f"<code>{escape(each.name)}</code></a></li>"
            for each in sorted(path.iterdir())
            if not each.name.startswith((".", "__pycache__"))) + "</ul>"
    # It had a page once, and that address must still lead somewhere.
    top = links.root / path.relative_to(links.root).parts[0]
    leads = list(filter(Path.exists, links.moved.get(path, []))) or [
        *sorted(top.rglob(path.name)), next(filter(Path.exists, path.parents))]
    return "<p>This has been moved or replaced. See:</p><ul>" + "".join(
        f'<li><a href="{links.address_of(each)}"><code>'
        f"{each.relative_to(links.root).as_posix()}</code></a></li>"
        for each in leads) + "</ul>"
