"""The search index. Doxygen's own has only names, not what the pages say."""

from __future__ import annotations

import json
import re

from website.api import SECTION, Api
from website.frame import HEADING
from website.markdown import text_of
from website.outline import Page

# Code would swamp the prose, and a hint must not be given away.
UNSEARCHED = re.compile(r"<(details|figure|h1)\b.*?</\1>", re.S)

Entry = tuple[str, str, str, str]  # address, heading, where it is, text


def page_entries(page: Page, body: str) -> list[Entry]:
    opening, *rest = HEADING.split(UNSEARCHED.sub(" ", body))
    sections = zip(rest[::3], rest[1::3], map(text_of, rest[2::3]))
    return [(page.address, page.title, page.section, text_of(opening)),
            *((f"{page.address}#{anchor}", text_of(heading), page.title, text)
              for anchor, heading, text in sections if len(text) > 40)]


def search_data(entries: list[Entry], api: Api) -> str:
    names = [(symbol.address, symbol.name, SECTION, symbol.brief)
             for symbol in api.symbols.values()]
    return f"Paddleball.searchIndex = {json.dumps(entries + names)};\n"
