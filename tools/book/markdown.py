"""Finds the fenced blocks of a page, and rewrites them in place."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Iterable

FENCE = re.compile(
    r"(?:^\*\*`(?P<file>[^`\n]+)`\*\*\n\n)?"
    r"^```(?P<language>\w*)\n(?P<body>.*?)^```$\n?",
    re.MULTILINE | re.DOTALL)


class PageError(Exception):
    """A page does not say what the code does."""


@dataclass(frozen=True)
class Block:
    language: str
    body: str
    file: str | None  # set for a full listing, from the bold name above it
    line: int  # of the page, counted from 1
    span: tuple[int, int]  # of the whole block within the page's text
    body_span: tuple[int, int]


def fenced_blocks(page: str) -> list[Block]:
    return [Block(match["language"], match["body"], match["file"],
                  page.count("\n", 0, match.start("language")) + 1,
                  match.span(), match.span("body"))
            for match in FENCE.finditer(page)]


def replace_bodies(page: str, bodies: Iterable[tuple[Block, str]]) -> str:
    """Gives blocks new contents. One left empty is taken out."""
    for block, body in sorted(bodies, key=lambda pair: -pair[0].line):
        start, end = block.body_span if body else block.span
        rest = page[end:] if body else page[end:].lstrip("\n")
        page = page[:start] + body + rest
    return page
