"""The side-by-side view, for `./course diff --html` and the site's Compare.

It is markup and a style sheet, and needs no script. Nothing in a line of the
markup depends on its place, so the site stores each distinct line only once.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache
from html import escape
from itertools import groupby, zip_longest
from os.path import commonprefix
from pathlib import Path

from . import diffs
from .sources import Text

STYLE = Path(__file__).with_suffix(".css")
HIDDEN = ' aria-hidden="true"'
CONTEXT = 2  # unchanged lines to show on each side of a change


def page(old: Text, new: Text, old_title: str, new_title: str) -> str:
    """A whole file, which needs no other."""
    return f"""<!DOCTYPE html>
<html lang="en-GB" class="stand-alone"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>From {escape(old_title)} to {escape(new_title)}</title>
<style>{STYLE.read_text("utf-8")}</style>
<h1><del>&minus; {escape(old_title)}</del> <ins>+ {escape(new_title)}</ins>
<label><input type="checkbox" name="whole"> Whole files</label></h1>
<div class="comparison">{views([(old, new)])[0]}</div></html>
"""


def views(pairs: list[tuple[Text, Text]],
          paint: Callable[[str], str] = escape) -> list[str]:
    """Compares each pair of programs. `paint` makes HTML of a line."""
    steps = [[(name, old.get(name), new.get(name))
              for name in sorted({*old, *new})] for old, new in pairs]
    files = list({file for step in steps for file in step})
    lines = diffs.marked_files([(a or "", b or "") for _, a, b in files])
    html = {file: _file(*file, marked, paint)
            for file, marked in zip(files, lines)}
    return ["".join(html[file] for file in step)
            + "<p>There is no difference.</p>" * (old == new)
            for step, (old, new) in zip(steps, pairs)]


def _file(name: str, old: str | None, new: str | None, lines: list[str],
          paint: Callable[[str], str]) -> str:
    note = "new file" if old is None else "deleted" if new is None else ""
    changed = [line[0] != " " for line in lines]
    kinds = ["changed" if changed[at] else "near"
             if True in changed[max(at - CONTEXT, 0):at + CONTEXT + 1]
             else "far" for at in range(len(lines))]
    width = max((len(line) for line, kind in zip(lines, kinds)
                 if kind != "far" and line[0] != "-"), default=0)
    runs = "".join(
        f'<div class="{kind}">\n'
        f'{"".join(_sides([line for _, line in run], paint))}</div>\n'
        for kind, run in groupby(zip(kinds, lines), lambda pair: pair[0]))
    return (f'<figure class="{"unchanged" * (old == new)}" style="--width: '
            f'{width}ch">\n<figcaption>{escape(name)} <em>{note}</em>'
            f"</figcaption>\n{runs}</figure>\n")


def _sides(run: list[str], paint: Callable[[str], str]) -> Iterator[str]:
    olds = [line for line in run if line[0] != "+"]
    news = [line for line in run if line[0] != "-"]
    for side, ours, theirs in ("old", olds, news), ("new", news, olds):
        # A screen reader gets an unchanged line once, and is told of the rest.
        is_echo = side == "old" and run[0][0] == " "
        yield f'<div class="{side}"{HIDDEN * is_echo}>\n'
        if ours and run[0][0] != " ":
            yield f"<span>{side.title()} lines:</span>\n"
        elif ours and not is_echo:
            yield "<span>Unchanged:</span>\n"
        for line, other in zip_longest(ours, theirs[:len(ours)], fillvalue=""):
            edit = "" if line[0] == " " else _edit(line[1:], other[1:])
            yield f"<p><code{edit}>{paint(line[1:])}</code></p>\n"
        yield "</div>\n"


@cache
def _edit(line: str, other: str) -> str:
    """If the two are much alike, the columns of `line` where they differ."""
    a, b = (re.findall(r"\w+|\W", each) for each in (line, other))
    head = commonprefix([a, b])
    tail = commonprefix([a[len(head):][::-1], b[len(head):][::-1]])
    start, end = "".join(head), "".join(tail)
    if len(start.strip() + end) * 3 < len(min(line, other, key=len).strip()) \
            or not other.strip():
        return ""
    return f' style="--from: {len(start)}ch; --to: {len(line) - len(end)}ch"'
