"""Finds what a game keeps outside Game, once a check has failed.

The checks play many games in one program, and Watch it plays one. Whatever
outlives a game makes the two differ, so each failure is played again alone.
"""

from __future__ import annotations

from pathlib import Path

from curriculum import sources
from curriculum.sources import Text

from ..limits import Limits
from ..rules import SENTENCES, blanked, pattern
from ..task import Task
from ..verdict import Result, Verdict, wrapped
from .lines import Place, named, place_of, quoted
from .results import WATCH, plays_again


def with_the_variable(verdict: Verdict, task: Task, source: sources.Source,
                      program: Path, limits: Limits) -> Verdict:
    """The same verdict, but claiming nothing that Watch it would not show."""
    text = sources.as_text(source)
    cause, found = suspects(text)
    sentence, lines = SENTENCES[cause], quoted(found, task, text)
    changed: dict[str, Result] = {}
    for failure in verdict.failures():
        if (failure.shot and failure.shot.frame and failure.remoteness
                and not plays_again(program, failure.shot, limits)):
            said = "" if found else failure.text.rpartition(WATCH)[0]
            changed[failure.name] = failure._replace(
                text=said + wrapped(sentence) + lines, remoteness=0, shot=None)
        elif not found:
            break
    if changed:
        where = f"{named(found[0], task)}: " if found else ""
        verdict = verdict._replace(reason=where + sentence)
    elif cause == "outlives":
        first = verdict.failures()[0]
        said, watch, flags = first.text.rpartition(WATCH)
        changed[first.name] = first._replace(text="".join(
            [said, wrapped(SENTENCES["may outlive"]), lines, watch, flags]))
    return verdict._replace(results=tuple(
        changed.get(each.name, each) for each in verdict.results))


def suspects(text: Text) -> tuple[str, list[Place]]:
    """Which of the shared sentences fits, and the lines to quote under it."""
    code = {file: blanked(blanked(each), "no scope")
            for file, each in text.items()}
    variables, calls = [], []
    for file, each in code.items():
        for found in pattern("variables").finditer(each):
            rest = "\n".join({**code, file: each[:found.start()]
                              + each[found.end():]}.values())
            if (_is_static(each[:found.start()], found[1])
                    and _is_changed(found[1], found[2], rest)):
                variables.append(place_of(file, each, found.start(2)))
        calls += [place_of(file, each, found.start())
                  for found in pattern("unseeded").finditer(each)]
    cause = ("not from the seed" if calls else
             "outlives" if variables else "unrepeatable")
    return cause, list(dict.fromkeys(calls or variables))


def _is_static(before: str, kind: str) -> bool:
    depth = 0  # The opening of a namespace was blanked, and its end was not.
    for brace in filter("{}".__contains__, before):
        depth = max(0, depth + (1 if brace == "{" else -1))
    return depth == 0 or "static" in kind.split()


def _is_changed(kind: str, names: str, code: str) -> bool:
    """A number has to be assigned to. Anything else might be lent out."""
    while pattern("brackets").search(names):
        names = pattern("brackets").sub("", names)
    is_number = pattern("number type").fullmatch(kind.split()[-1])
    return any(pattern(sign, name=name).search(code)
               for name in pattern("next name").findall(names)
               for sign in ["changed"] + ["lent"] * (not is_number))
