"""Carries finished HTML through Doxygen, which sees only a plain word."""

from __future__ import annotations

import re

# Doxygen puts a paragraph round a word that stands alone; a block sheds it.
WORD = re.compile(r"<p(?: [^>]*)?>\s*qzb(\d+)zq\s*</p>|qz[bi](\d+)zq")


class Stash:
    def __init__(self) -> None:
        self._kept: list[str] = []

    def inline(self, html: str) -> str:
        self._kept.append(html)
        return f"qzi{len(self._kept) - 1}zq"

    def block(self, html: str, indent: str = "") -> str:
        word = self.inline(html).replace("qzi", "qzb")
        return f"\n{indent}{word}\n"

    def restore(self, text: str) -> str:
        return WORD.sub(
            lambda word: self.restore(self._kept[int(word[1] or word[2])]),
            text)
