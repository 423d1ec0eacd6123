"""A game of the learner's own, which follows no lesson."""

from __future__ import annotations

from dataclasses import dataclass

from .lessons import Lesson
from .places import ROOT
from .sources import Source


@dataclass(frozen=True, eq=False)
class OwnGame(Lesson):
    """It stands where a lesson would. Its source is the blank game, it may use
    every layer, and its checks are those that know no rules."""
    name: str = ""  # of its folder in workspace/games; "" for any of them

    def __str__(self) -> str:
        return f"the game {self.name}" if self.name else "a game of one's own"

    @property
    def slug(self) -> str:
        return "any-game"

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()

    def starter(self) -> Source:
        return self.source()


def own_game(name: str = "") -> OwnGame:
    return OwnGame(ROOT / "docs/examples/blank", follows=None,
                   part="Your own games", layers=["app", "physics", "scene"],
                   is_restart=False, checks="afresh", is_project=False,
                   given_names=[], name=name)
