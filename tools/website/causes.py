"""The page of error messages, from what the judge knows of their causes."""

import re
from html import escape
from typing import NamedTuple

from judge.rules import CAUSES, RULES
from website.links import plain_name
from website.outline import Page
from website.prose import heading
from website.settings import template

PAGE = Page("errors.html", "Errors, and their likely causes")


class Cause(NamedTuple):
    title: str
    pattern: str  # of the compiler's message
    example: str
    sentence: str  # with {1} for the first name that the pattern finds
    names: list[str]  # those of the example
    needs_code: bool  # The message alone is not enough to tell.

    @property
    def anchor(self) -> str:
        marks = {";": "semicolon", "}": "brace", "%": "remainder"}
        spelt = (marks.get(letter, letter) for letter in self.title)
        return plain_name("".join(spelt))

    @property
    def advice(self) -> str:
        return re.sub(r"\{(\d)\}", lambda found: self.names[int(found[1]) - 1],
                      self.sentence)


def causes() -> list[Cause]:
    def names(rule: dict[str, str]) -> list[str]:
        found = re.search(rule["message"], rule["example"])
        return [*filter(None, found.groups() if found else []),
                *rule.get("named", "").split()]

    return [Cause(rule["title"], rule["message"], rule["example"],
                  rule["cause"], names(rule),
                  bool(rule.keys() & {"line", "code", "text", "braces"}))
            for rule in RULES["mistakes"]]


def causes_page() -> str:
    return template(
        "errors",
        crashes="".join(f"<li>{escape(each[0].upper() + each[1:])}.</li>"
                        for name, each in CAUSES.items() if name != "abort"),
        causes="".join(
            heading(escape(each.title), each.anchor, 3)
            + f"<p><code>{escape(each.example)}</code></p>"
            f"<p>Likely cause: {escape(each.advice)}</p>"
            for each in causes()))
