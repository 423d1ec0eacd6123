"""What the search looks through. docs/site/js/ranking.js indexes it."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from curriculum.lessons import Lesson
from curriculum.sources import as_text
from website.api import SECTION, Api
from website.causes import PAGE as CAUSES
from website.causes import causes
from website.changes import definitions
from website.outline import Outline, Page
from website.prose import text_of

HEADING = re.compile(r'<h[23] id="([^"]+)">(.*?)</h[23]>')
FOLD = re.compile(r"(?s)<details\b(?:(?!<details).)*?</details>")
NOT_PROSE = re.compile(
    r'(?s)<figure class="(?!listing plain"><pre).*?</figure>'
    r'|<p class="(?:jumps|notice|screen-only)".*?</p>'
    r'|<div class="commands">.*?</div>')
DOWNLOAD = re.compile(r'(?s)<div class="commands">\s*<p><a[^>]* download>(.*?)'
                      r"</a>.*?</div>")
TERM = re.compile(r"(?s)(?:<tr>\s*|<p>)<(td|strong)\b[^>]*>(.*?)</\1>")


class Entry(NamedTuple):
    kind: str  # "page", "section", "name" or "cause"
    address: str
    heading: str
    place: str
    text: str
    defines: str = ""  # the heads of its rows, and its terms in bold
    folded: str = ""  # words that find it, but are never shown


def passages(html: str) -> list[str]:
    """Whole paragraphs and rows, in pieces of about the same length."""
    found = [""]
    for part in re.split("</(?:p|tr|li|figure)>", html.replace("<td", " <td")):
        if len(text_of(found[-1])) > 600:
            found.append("")
        found[-1] += f" {part}"
    return list(filter(text_of, found))


def page_entries(page: Page, body: str) -> Iterator[Entry]:
    """A hint or an answer is left out. Our change is found, but not shown."""
    def close(fold: re.Match[str]) -> str:
        is_ours = fold[0].startswith('<details class="ours"')
        return f"\0{text_of(NOT_PROSE.sub('', fold[0]))}\0" * is_ours

    body = DOWNLOAD.sub(r"<p><strong>\1</strong></p>", body)
    while FOLD.search(body):
        body = FOLD.sub(close, body)
    opening, *rest = HEADING.split(NOT_PROSE.sub(" ", body))
    yield Entry("page", page.address, page.title, page.section,
                text_of(" ".join(passages(opening))))
    for anchor, heading, html in zip(rest[::3], rest[1::3], rest[2::3]):
        entry = Entry("section", f"{page.address}#{anchor}", text_of(heading),
                      page.title, "")
        parts = html.split("\0")
        for part in passages("".join(parts[::2])):
            terms = " ".join(match[2] for match in TERM.finditer(part))
            yield entry._replace(text=text_of(part), defines=text_of(terms))
        yield from (entry._replace(folded=text) for text in parts[1::2])


def names_in(lesson: Lesson) -> dict[str, str]:
    return {name: file for file, text in as_text(lesson.source()).items()
            for name, _, _ in definitions(text)}


def new_names(page: Page, lesson: Lesson, body: str) -> Iterator[Entry]:
    """Each function or type that a lesson brings, at its first listing."""
    old = names_in(lesson.follows) if lesson.follows else {}
    code = {part.split('"')[0]: text_of("".join(re.findall(
        r"(?s)<pre>.*?</pre>", part))) for part in body.split('<h2 id="')[1:]}
    for name, file in names_in(lesson).items():
        if name not in old:
            anchor = next(each for each in code if re.search(
                rf"(?<![\w-]){name}( ?\{{| :|\()", code[each]))
            yield Entry("name", f"{page.address}#{anchor}", name, page.title,
                        f"New in this lesson, in {file}.")


def symptoms(page: Page, lesson: Lesson, body: str) -> Iterator[Entry]:
    """The flaw that a lesson cures is what a stuck learner sees."""
    if (flaw := lesson.fixed_flaw()) and (first := HEADING.search(body)):
        yield Entry("section", f"{page.address}#{first[1]}", text_of(first[2]),
                    page.title, flaw.shows, flaw.shows)


def search_data(outline: Outline, bodies: dict[Page, str], api: Api) -> str:
    entries = [entry for page in bodies
               if page in outline.pages or page.address == "index.html"
               for entry in page_entries(page, bodies[page])]
    entries += page_entries(CAUSES, bodies[CAUSES].partition("<h3 ")[0])
    entries += (Entry("cause", f"{CAUSES.address}#{each.anchor}", each.title,
                      "A likely cause", each.advice, each.example)
                for each in causes())
    entries += (entry for page in outline.course if page.lesson
                for finder in (new_names, symptoms)
                for entry in finder(page, page.lesson, bodies[page]))
    entries += (Entry("name", symbol.address, name, SECTION, symbol.brief)
                for name, symbol in api.symbols.items())
    listed = json.dumps([entry._asdict() for entry in entries])
    rules = json.dumps([each._asdict() for each in causes()])
    return (f"Paddleball.searchIndex = {listed};\n"
            f"Paddleball.causeRules = {rules};\n")
