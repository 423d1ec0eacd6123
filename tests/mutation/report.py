"""Sorts the slips by what became of them, and works out the figure."""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path

from .trial import Result

EXCUSES = Path(__file__).resolve().parent / "excused.json"
FATES = {
    "caught": "change the play, and fail",
    "SURVIVED": "change the play, and pass",
    "excused": "change the play, and pass, but are excused as right answers",
    "refused": "fail, with no change seen in the play",
    "harmless": "pass, with no change seen in the play",
}


def excuses() -> dict[str, dict[str, str]]:
    """For each answer, the names of slips that are right too, and why."""
    record = json.loads(EXCUSES.read_text("utf-8"))
    return dict(record["lessons"])


def fate_of(answer: str, result: Result) -> str:
    if not result.difference:
        return "refused" if result.caught else "harmless"
    if result.caught:
        return "caught"
    excused = result.slip.name in excuses().get(answer, {})
    return "excused" if excused else "SURVIVED"


def describe(fate: str, result: Result) -> str:
    slip = result.slip
    line = f"  {fate}  {slip.file}:{slip.line} ({slip.kind})  {slip.name}"
    return line + (f"\n      {result.difference}" if fate == "SURVIVED"
                   else "")


def summary(fates: Counter[str], made: int) -> str:
    lines = [f"{fates[fate]:5}  {words}" for fate, words in FATES.items()]
    lines.append(f"{made - sum(fates.values()):5}  do not compile")
    caught, wrong = fates["caught"], fates["caught"] + fates["SURVIVED"]
    if wrong:
        lines.append(
            f"The checks fail {caught / wrong:.1%} of the slips that change "
            f"the play, or {caught / (wrong + fates['excused']):.1%} if none "
            "is excused.")
    return "\n".join(lines)
