"""Listings, terminal sessions and diffs, as HTML."""

from __future__ import annotations

import re
from html import escape
from typing import Callable, Iterable

from website.highlight import highlight, language_of

MARKS = {"+": "row added", "-": "row removed"}
HUNK = re.compile(r"@@ (?P<file>[\w./-]+)(?: \((?P<note>.*)\))? @@")
PATCH_FILE = re.compile(r"(?:--- a|\+\+\+ b)/(?P<file>\S+)")
PATCH_NOISE = re.compile(r"diff --git|index |(---|\+\+\+) /dev/null|\\ No new"
                         r"|(new|deleted) file mode")


def row(html: str, kind: str = "row", anchor: str = "") -> str:
    named = f' id="{anchor}"' if anchor else ""
    return f'<span class="{kind}"{named}>{html}\n</span>'


def panel(rows: Iterable[str], kind: str, file: str = "",
          note: str = "") -> str:
    remark = f" <em>{escape(note)}</em>" if note else ""
    caption = f"<figcaption>{escape(file)}{remark}</figcaption>" * bool(file)
    body = "".join(rows)
    code = f"<pre><code>{body}</code></pre>" if body else ""
    return f'<figure class="listing {kind}">{caption}{code}</figure>'


def listing(text: str, language: str, file: str = "") -> str:
    return panel(map(row, highlight(text, language)), "plain", file)


def whole_file(text: str, file: str, anchors: bool = False) -> str:
    lines = enumerate(highlight(text, language_of(file)), 1)
    return panel((row(html, anchor=f"L{n}" * anchors) for n, html in lines),
                 "numbered")


def terminal(text: str, has_output: bool,
             button_for: Callable[[str], str]) -> str:
    """Commands, each followed by whatever `button_for` makes of it."""
    rows = []
    # A command that is continued with a backslash stays one row.
    for line in re.split(r"(?<!\\)\n", text.removesuffix("\n")):
        if has_output and not line.startswith("$ "):
            rows.append(row(escape(line, False), "row output"))
            continue
        command = line.removeprefix("$ ")
        html = "\n".join(highlight(command, "sh")) + button_for(command)
        is_command = command.strip() and not command.startswith("#")
        rows.append(row(html, "row command" if is_command else "row"))
    return panel(rows, "terminal")


def diff(text: str) -> str:
    """A page's hunks or a git patch: one panel for each run on one file."""
    panels: list[tuple[str, str, list[str]]] = [("", "", [])]
    for line in text.splitlines():
        file, _, rows = panels[-1]
        header = HUNK.fullmatch(line) or PATCH_FILE.match(line)
        if header and header["file"] != file:
            note = header.groupdict().get("note") or ""
            panels.append((header["file"], note, []))
        elif header or line.startswith("@@"):
            rows += [row("", "row gap")] if rows else []
        elif not PATCH_NOISE.match(line):
            html = "".join(highlight(line[1:], language_of(file or "cpp")))
            rows.append(row(html, MARKS.get(line[:1], "row")))
    return "".join(panel(rows, "diff", file, note)
                   for file, note, rows in panels if file or rows)


def fold(summary: str, body: str, anchor: str = "") -> str:
    named = f' id="{anchor}"' if anchor else ""
    return (f'<details class="file"{named}><summary>{summary}</summary>'
            f"{body}</details>")
