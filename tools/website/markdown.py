"""Makes a page that was written for a code host safe for Doxygen.

Doxygen reads commands into `@`, `#`, `\\`, `::` and more, joins `--` into a
dash, and breaks links to headings. So code, links, headings and punctuation
are stashed as HTML, and it lays out the paragraphs, lists, quotes and tables.
"""

from __future__ import annotations

import re
from html import escape, unescape
from pathlib import Path
from typing import Callable

from website import code
from website.links import Links
from website.stash import Stash

FENCE = re.compile(
    r"(?:^\*\*`(?P<file>[^`\n]+\.\w+)`\*\*\n\n)?"
    r"^(?P<indent> *)(?P<fence>`{3,})(?P<language>[\w+]*) *\n"
    r"(?P<body>.*?)^ *(?P=fence) *$", re.M | re.S)
CHANGE = re.compile(r"^```diff|`\*\*\n\n```cpp", re.M)
ONE_PARAGRAPH = r"(?:[^\n]|\n(?!\n))"
CODE = re.compile(rf"(?<![`\\])(`+)(?!`)({ONE_PARAGRAPH}+?)(?<!`)\1(?!`)")
TARGET = r"""\[([^\[\]]*)\]\(([^)\s]+)(?: "[^"]*")?\)"""
DEFINITION = re.compile(r"^\[([^\]]+)\]: +(\S+).*$", re.M)
INLINE_TAG = re.compile(r"</?(?:kbd|sub|sup|br|b|i|em|strong|code) ?/?>|&\w+;")
BLOCK_TAG = re.compile(r"^( *)(</?details(?: open)?>(?:\s*<summary>.*?"
                       r"</summary>)?)", re.M | re.S)
# A `>` that opens a line is a quote, and `--` beside `-`, `|` or `:` a rule.
PUNCTUATION = re.compile(r"""\\([!-/:-@\[-`{-~])|[\\@#%&<$"'{}~\[\]]|::"""
                         r"|(?<=[^\n >])(?: *>)|(?<![-|:])--(?![-|:])")


def text_of(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


class Converter:
    """Converts one page, whose relative links start from `origin`."""

    def __init__(self, origin: Path, links: Links, stash: Stash,
                 button_for: Callable[[str, bool], str]) -> None:
        """`button_for` gets each command, and whether the page has finished
        changing the code by then."""
        self.origin, self.links, self.stash = origin, links, stash
        self.button_for = button_for
        self.anchors: list[str] = []

    def convert(self, page: str) -> str:
        page = FENCE.sub(self._fence, page)
        page = CODE.sub(self._code, page)
        page = re.sub(r"<!--.*?-->", "", page, flags=re.S)
        for label, target in DEFINITION.findall(page):
            name = re.escape(label)
            page = re.sub(rf"(?<=\])\[{name}\]|(?<=\[{name}\])(?:\[\]|(?![(:["
                          r"]))", f"({target})", page)
        page = DEFINITION.sub("", page)
        page = BLOCK_TAG.sub(lambda m: self.stash.block(m[2], m[1]), page)
        page = re.sub(r"^(#{1,6}) +(.+)$", self._heading, page, flags=re.M)
        return "\n\n".join(self._inline(self._guard_numbers(paragraph))
                           for paragraph in page.split("\n\n"))

    def anchor_for(self, heading: str) -> str:
        """The anchor that a code host gives the next heading of this text."""
        name = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        repeats = self.anchors.count(name)
        self.anchors.append(name)
        return f"{name}-{repeats}" if repeats else name

    def _fence(self, block: re.Match[str]) -> str:
        language, indent = block["language"], block["indent"]
        body = re.sub(rf"(?m)^{indent}", "", block["body"])
        if language == "diff":
            html = code.diff(body)
        elif language in ("sh", "console"):
            typed = not CHANGE.search(block.string, block.end())
            html = code.terminal(body, language == "console",
                                 lambda line: self.button_for(line, typed))
        else:
            html = code.listing(body, language, block["file"] or "")
        return self.stash.block(html, indent)

    def _code(self, span: re.Match[str]) -> str:
        text = re.sub(r"\n *", " ", span[2]).replace("\\|", "|")
        return self.stash.inline(f"<code>{escape(text, False)}</code>")

    def _heading(self, heading: re.Match[str]) -> str:
        level = max(len(heading[1]), 2)
        html = self.stash.restore(self._inline(heading[2]))
        anchor = self.anchor_for(text_of(html))
        return self.stash.block(
            f'<h{level} id="{anchor}">{html}<a class="permalink" '
            f'href="#{anchor}" aria-label="Link to this section"></a>'
            f"</h{level}>")

    def _guard_numbers(self, paragraph: str) -> str:
        """A sentence that wraps just before "300." has not begun a list."""
        if re.search(r"(?m)^ *1\. |\A\s*\d+\. ", paragraph):
            return paragraph
        return re.sub(r"(?m)^( *)(\d+\.)(?=\s|$)",
                      lambda m: m[1] + self.stash.inline(m[2]), paragraph)

    def _inline(self, text: str) -> str:
        keep = self.stash.inline
        text = re.sub("!" + TARGET, self._picture, text)
        text = re.sub(TARGET, self._link, text)
        text = re.sub(r"<(https?://[^>\s]+)>", lambda m: keep(
            f'<a href="{escape(m[1])}">{escape(m[1])}</a>'), text)
        text = INLINE_TAG.sub(lambda m: keep(m[0]), text)
        text = PUNCTUATION.sub(lambda m: keep(escape(m[1] or m[0])), text)
        for stars, tag in ((r"\*\*", "strong"), (r"\*", "em")):
            text = re.sub(
                rf"(?s){stars}(?=[^\s*])(.+?)(?<=\S){stars}",
                lambda m: keep(f"<{tag}>") + m[1] + keep(f"</{tag}>"), text)
        return text

    def _picture(self, image: re.Match[str]) -> str:
        alt = escape(text_of(self.stash.restore(escape(image[1]))))
        address = self.links.resolve(image[2], self.origin)
        if not address or "://" in address:  # the site asks no other server
            return self.stash.inline(f"<em>{alt}</em>")
        return self.stash.inline(
            f'<img class="picture" src="{address}" alt="{alt}">')

    def _link(self, link: re.Match[str]) -> str:
        address = self.links.resolve(link[2], self.origin)
        start = f'<a href="{escape(address)}">' if address else "<a>"
        return self.stash.inline(start) + link[1] + self.stash.inline("</a>")
