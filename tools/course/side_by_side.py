"""Draws a git diff as HTML: old on the left, new on the right.

`page` makes a whole offline file. `tables` and `STYLE` are its parts, for a
page of your own. Nothing here depends on the rest of the package.
"""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from html import escape
from itertools import groupby, zip_longest
from typing import NamedTuple

# Orange and blue stay apart under the common kinds of colour blindness, and
# each changed line has its sign as well.
STYLE = """\
.sides { --old: #ffe8c7; --old-word: #ffbf66; --new: #d6ebff;
  --new-word: #8fc8ff; --quiet: #565f70; --panel: #eef0f4;
  width: 100%; table-layout: fixed; border-collapse: collapse;
  margin: 0 0 1.2em; font: 1em/1.35 ui-monospace, Menlo, Consolas, monospace; }
.sides caption { text-align: left; font-weight: bold; padding: .4em .5em;
  background: var(--panel); }
.sides col.number { width: 5.5ch; }
.sides td { padding: 0; vertical-align: top; }
.sides td.number { text-align: right; color: var(--quiet); white-space: pre; }
.sides td.code { white-space: pre-wrap; overflow-wrap: anywhere;
  padding-left: 12.5ch; text-indent: -12ch; }
.sides td.old { background: var(--old); }
.sides td.new { background: var(--new); }
.sides td.none, .sides td.gap { background: var(--panel); }
.sides td.gap { text-align: center; color: var(--quiet); }
.sides mark { color: inherit; font-weight: bold; }
.sides .old mark { background: var(--old-word); }
.sides .new mark { background: var(--new-word); }
@media (prefers-color-scheme: dark) {
  .sides { --old: #432c08; --old-word: #7d4e00; --new: #0f3252;
    --new-word: #0b5c99; --quiet: #b4bdcd; --panel: #1c2438; } }
"""

PAGE = """\
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>From {old} to {new}</title>
<style>
body {{ margin: 0 .5em; font: max(18px, .92vw) system-ui, sans-serif;
  color: #0e1424; background: #fff; }}
h1 {{ display: flex; position: sticky; top: 0; margin: 0; padding: .4em 0;
  font-size: 1.4em; background: inherit; }}
h1 span {{ flex: 1; }}
@media (prefers-color-scheme: dark) {{
  body {{ color: #f4f6fa; background: #0e1424; }} }}
{style}</style>
<h1><span>&minus; {old}</span> <span>+ {new}</span></h1>
{tables}
</html>
"""

HUNK = re.compile(r"^@@ -(\d+)\S* \+(\d+).*\n", re.MULTILINE)


class Line(NamedTuple):
    number: int
    sign: str  # " ", "-" or "+"
    text: str


def page(patch: str, old_title: str, new_title: str) -> str:
    return PAGE.format(old=escape(old_title), new=escape(new_title),
                       style=STYLE,
                       tables=tables(patch) or "<p>There is no difference.")


def tables(patch: str) -> str:
    """One table for each file in the patch."""
    return "".join(map(_table, re.split(r"(?m)^diff --git ", patch)[1:]))


def _table(patch: str) -> str:
    header, *parts = HUNK.split(patch)
    name = re.split(r' "?[ab]/', header.partition("\n")[0])[-1]
    if state := re.search(r"(?m)^(new|deleted) file", header):
        name += f" ({state[0]})"
    hunks = ["".join(_rows(body, int(old), int(new)))
             for old, new, body in zip(parts[::3], parts[1::3], parts[2::3])]
    columns = '<col class="number"><col>' * 2
    gap = '<tr><td class="gap" colspan="4">&middot;&middot;&middot;</tr>\n'
    return (f'<table class="sides"><caption>{escape(name)}</caption>'
            f"{columns}\n{gap.join(hunks)}</table>\n")


def _rows(hunk: str, old_number: int, new_number: int) -> Iterator[str]:
    lines = [line for line in hunk.split("\n") if line[:1] in (" ", "-", "+")]
    for _, group in groupby(lines, lambda line: line[0] == " "):
        run = list(group)
        olds = _numbered(run, " -", old_number)
        news = _numbered(run, " +", new_number)
        old_number, new_number = old_number + len(olds), new_number + len(news)
        for old, new in zip_longest(olds, news):
            yield f"<tr>{_cells(old, new)}{_cells(new, old)}</tr>\n"


def _numbered(run: list[str], signs: str, first: int) -> list[Line]:
    side = [line for line in run if line[0] in signs]
    return [Line(number, line[0], line[1:])
            for number, line in enumerate(side, first)]


def _cells(line: Line | None, other: Line | None) -> str:
    if line is None:
        return '<td class="none" colspan="2">'
    kind, sign = {" ": ("same", " "), "-": ("old", "&minus;"),
                  "+": ("new", "+")}[line.sign]
    text = _marked(line.text, other.text) if other else escape(line.text)
    return (f'<td class="number {kind}">{line.number} {sign}'
            f'<td class="code {kind}">{text}')


def _marked(text: str, other: str) -> str:
    """Marks the words that differ, if the two lines are much alike."""
    ours, theirs = (re.findall(r"\w+|\s+|.", each) for each in (text, other))
    matcher = difflib.SequenceMatcher(None, ours, theirs, autojunk=False)
    if matcher.ratio() < 0.6:
        return escape(text)
    html = ""
    for change, start, end, _, _ in matcher.get_opcodes():
        words = escape("".join(ours[start:end]))
        plain = change == "equal" or not words.strip()
        html += words if plain else f"<mark>{words}</mark>"
    return html
