"""Puts the site's side bar and links round the body of a page."""

import re
from html import escape
from itertools import groupby

from website.api import SECTION, Api
from website.outline import Outline, Page, lesson_page
from website.prose import text_of
from website.settings import template

HEADING = re.compile(r'<h2 id="([^"]+)">(.*?)</h2>')
API_NAME = re.compile(r"<a\b.*?</a>|<h\d.*?</h\d>|(<code>(?:pb|paddleball)::"
                      r"([\w:]+).*?</code>)", re.S)


def item(page: Page, current: str = "") -> str:
    """A page as an item of a list, with its number if it is a lesson."""
    label = escape(page.title)
    if page.lesson:
        label = re.sub(r"^(\d+)\.", r"<b>\1</b>", label)
    here = ' aria-current="page"' if page.address == current else ""
    return f'<li><a href="{page.address}"{here}>{label}</a></li>'


def side_bar(pages: list[Page], current: str) -> str:
    html = ""
    for section, group in groupby(pages, lambda page: page.section):
        items = "".join(item(page, current) for page in group)
        is_open = " open" * ("aria-current" in items)
        html += (f"<details{is_open}><summary>{escape(section)}</summary>"
                 f"<ol>{items}</ol></details>\n")
    return html


def pager(before: list[Page], after: list[Page]) -> str:
    return "".join(
        f'<a rel="{rel}" href="{page.address}"><small>{word}</small> '
        f"{escape(page.title)}</a>" for pages, rel, word in (
            (before, "prev", "Previous"), (after[:1], "next", "Next"),
            (after[1:], "next", "Or")) for page in pages)


def contents(body: str) -> str:
    items = [f'<li><a href="#{anchor}">{escape(text_of(html))}</a></li>'
             for anchor, html in HEADING.findall(body)]
    return f"<b>On this page</b><ol>{''.join(items)}</ol>" * (len(items) > 1)


class Frame:
    def __init__(self, outline: Outline, api: Api) -> None:
        self.outline, self.api = outline, api
        self.listed = (outline.course + outline.manual + outline.teaching
                       + api.pages(outline.choices["layers"]))

    def around(self, page: Page, body: str) -> str:
        kind = re.split(r"[-.]", page.address)[0]
        current = (lesson_page(page.lesson) if page.lesson else page).address
        if page.section == SECTION:
            kind = "api"
            layer = re.search(r'"ingroups">.*?href="([^"]+)"', body)
            if all(p.address != current for p in self.listed):
                current = layer[1] if layer else "api.html"
        else:
            body = template("prose", title=escape(page.title), body=body)
        renamed = self.outline.choices["renamed"].get(page.address, {})
        for old, new in renamed.items():  # so that old links still land
            body = re.sub(f'<[^<>]* id="{new}"', rf'<a id="{old}"></a>\g<0>',
                          body, count=1)
        return template(
            "page", title=escape(page.title), kind=kind,
            body=API_NAME.sub(self._link_name, body),
            section=escape(page.section), contents=contents(body),
            side_bar=side_bar(self.listed, current),
            pager=pager(*self.outline.neighbours(page)))

    def _link_name(self, match: re.Match[str]) -> str:
        if not (symbol := self.api.symbols.get(match[2])):
            return match[0]
        return (f'<a class="api-name" href="{symbol.address}" '
                f'title="{escape(symbol.brief)}">{match[1]}</a>')
