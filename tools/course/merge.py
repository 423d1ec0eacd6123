"""The one rule for which copy of a learner's code wins: the newer, and the
other is backed up. The workbench's half is store/merge.js."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .layout import UNTOUCHED, Copy
from .progress import COUNTS, Progress


class Work(NamedTuple):
    progress: Progress
    copies: list[Copy]  # of two with one folder and date, the later wins


class Merged(NamedTuple):
    progress: Progress
    winners: dict[str, Copy]  # by folder
    taken: set[str]  # the folders whose winner was in the zip
    lost: list[Copy]


def merge(held: Work, opened: Work) -> Merged:
    """Adds what was opened to what was held."""
    winners: dict[str, tuple[tuple[int, int], Copy]] = {}
    taken, lost = set(), list[Copy]()
    for work, rank, copy in [(work, *each) for work in (held, opened)
                             for each in _ranked(work)]:
        old_rank, old = winners.get(copy.folder, (rank, None))
        if old and old.files == copy.files:
            continue
        loser = old if rank >= old_rank else copy
        if (loser and loser.date != UNTOUCHED
                and all(each.files != loser.files for each in lost)):
            lost.append(loser)
        if rank >= old_rank:
            winners[copy.folder] = rank, copy
            if work is opened:
                taken.add(copy.folder)
    return Merged(_progress_after(held.progress, opened.progress, taken),
                  {folder: copy for folder, (_, copy) in winners.items()},
                  taken, lost)


def _ranked(work: Work) -> Iterator[tuple[tuple[int, int], Copy]]:
    """The best attempt is the one that passed most. A lesson that was left
    with the code that passed it has no other copy."""
    folders = {copy.folder for copy in work.copies}
    for copy in work.copies:
        shelf, _, name = copy.folder.partition("/")
        score = work.progress.best.get(name, 0) if shelf == "best" else 0
        yield (score, copy.date), copy
        draft = re.sub("^passed/", "lessons/", copy.folder)
        if draft not in folders:
            yield (0, copy.date), copy._replace(folder=draft)


def _progress_after(ours: Progress, theirs: Progress,
                    taken: set[str]) -> Progress:
    """Each tick goes with its copy, and an old zip takes nobody back."""
    moves = theirs.lesson and (
        not ours.lesson or f"lessons/{theirs.lesson}" in taken
        or theirs.on_exercise and f"exercises/{theirs.exercise}" in taken)
    older, newer = map(vars, (ours, theirs) if moves else (theirs, ours))
    merged = Progress()
    fields = vars(merged)
    fields.update({**older, **newer})
    for field in COUNTS:
        fields[field] = {
            name: max(count, older[field].get(name, 0))
            for name, count in {**older[field], **newer[field]}.items()}
    for shelf in "passed", "solved":
        fields[shelf] = {
            name: vars(theirs if f"{shelf}/{name}" in taken
                       else ours)[shelf].get(name, digest)
            for name, digest in {**older[shelf], **newer[shelf]}.items()}
    return merged
