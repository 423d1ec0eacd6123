"""Puts the site's side bar and links round each page that Doxygen wrote."""

from __future__ import annotations

import re
from html import escape
from itertools import groupby
from pathlib import Path

from website.api import SECTION, Api
from website.markdown import text_of
from website.outline import Outline, Page
from website.own_pages import lesson_item
from website.settings import read, template

TITLE = re.compile(r'<div class="title">(.*?)(<div class="ingroups">.*?</div>'
                   r")?\s*</div>", re.S)
GRAPH = re.compile(r'<iframe[^>]* src="([^"]+\.svg)".*?</iframe>', re.S)
MEMBER_LINK = re.compile(r'(?<=href=")(\w+\.html)#([0-9a-g]{32,})')
HEADING = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>')
API_NAME = re.compile(r"<a\b.*?</a>|<h\d.*?</h\d>|(<code>(?:pb|paddleball)::"
                      r"([\w:]+)[^<]*</code>)", re.S)


def side_bar(pages: list[Page], current: str) -> str:
    html = ""
    for section, group in groupby(pages, lambda page: page.section):
        items = "".join(lesson_item(page, current) for page in group)
        is_open = " open" * ("aria-current" in items)
        html += (f"<details{is_open}><summary>{escape(section)}</summary>"
                 f"<ol>{items}</ol></details>\n")
    return html


def pager(before: Page | None, after: Page | None) -> str:
    return "".join(
        f'<a rel="{rel}" href="{page.address}"><small>{word}</small> '
        f"{escape(page.title)}</a>"
        for page, rel, word in ((before, "prev", "Previous"),
                                (after, "next", "Next")) if page)


def contents(body: str) -> str:
    items = [f'<li><a href="#{anchor}">{escape(text_of(html))}</a></li>'
             for anchor, html in HEADING.findall(body)]
    return f"<b>On this page</b><ol>{''.join(items)}</ol>" * (len(items) > 1)


def inline_graph(path: Path) -> str:
    """In a frame of its own, a graph could not follow the page's theme."""
    svg = re.sub(r'<!--.*?-->| (?:id|target)="[^"]*"|<script.*?</script>', "",
                 read(path), flags=re.S)
    return svg[svg.index("<svg"):].replace("<svg", '<svg class="graph"', 1)


class Frame:
    def __init__(self, outline: Outline, api: Api, html: Path) -> None:
        self.outline, self.api, self.html = outline, api, html
        self.listed = (outline.course + outline.manual + outline.teaching
                       + api.pages)
        self._anchors: dict[str, set[str]] = {}  # by page

    def tidy(self, body: str) -> str:
        body = TITLE.sub(r"<h1>\1</h1>\2", body, count=1)
        body = GRAPH.sub(lambda m: inline_graph(self.html / m[1]), body)
        # Doxygen's scripts differ with its version, and none is needed.
        body = re.sub(r'<script type="text/javascript">.*?</script>'
                      r'| onclick="[^"]*"|<div class="summary">.*?</div>',
                      "", body, flags=re.S)
        body = re.sub(r'(?s)<table class="markdownTable">.*?</table>',
                      r'<div class="scrolls">\g<0></div>', body)
        body = MEMBER_LINK.sub(self._mend_link, body)
        return API_NAME.sub(self._link_name, body)

    def around(self, page: Page, body: str) -> str:
        kind = re.split(r"[-.]", page.address)[0]
        current = page.lesson.address if page.lesson else page.address
        if page.section == SECTION:
            kind = "api"
            layer = re.search(r'"ingroups">.*?href="([^"]+)"', body)
            if all(p.address != current for p in self.listed):
                current = layer[1] if layer else "api.html"
        return template(
            "page", title=escape(page.title), kind=kind, body=body,
            section=escape(page.section), contents=contents(body),
            side_bar=side_bar(self.listed, current),
            pager=pager(*self.outline.neighbours(page)))

    def _mend_link(self, link: re.Match[str]) -> str:
        """Doxygen also links to members that it leaves out, such as friends.
        """
        if link[1] not in self._anchors:
            self._anchors[link[1]] = set(
                re.findall(r'id="(\w+)"', read(self.html / link[1])))
        return link[0] if link[2] in self._anchors[link[1]] else link[1]

    def _link_name(self, match: re.Match[str]) -> str:
        symbol = self.api.symbols.get(match[2])
        if not symbol:
            return match[0]
        return (f'<a class="api-name" href="{symbol.address}" '
                f'title="{escape(symbol.brief)}">{match[1]}</a>')
