"""Gives each submission to its student on the roster, or else to nobody.

A mark in the wrong row is worse than a row too many, so a doubt is never
settled by a guess.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ..handin.archives import ARCHIVE
from ..handin.program import SOURCE
from ..handin.students import Submission
from .roster import Student, key, words

SHORTEST_ID = 4  # that counts inside a longer name: lesson_9 is not student 9
MOST_WORDS = 8  # in a name or an id


class Entry(NamedTuple):
    """One row of the gradebook."""
    name: str
    id: str
    student: Student | None  # on the roster
    submission: int | None  # its place in the download
    remark: str = ""  # what the instructor should look at

    @property
    def is_in_doubt(self) -> bool:
        """They have no hand-in, but one of nobody's may be theirs."""
        return self.submission is None and bool(self.remark)


class Claim(NamedTuple):
    students: set[int]  # the places on the roster of those whom it fits
    strength: int  # 2 by name and id, 1 by either, 0 by a part of its name


def entries(submissions: list[Submission],
            roster: list[Student] | None) -> list[Entry]:
    """In the roster's order, and then those who are not on it."""
    if roster is None:
        return [_by_itself(each, at) for at, each in enumerate(submissions)]
    index = _Index(roster)
    claims = [index.claim(each) for each in submissions]
    namesakes = _namesakes(submissions, claims, roster)
    rivals: dict[int, list[int]] = defaultdict(list)
    for at, claim in enumerate(claims):
        if len(claim.students) == 1 and at not in namesakes:
            rivals[min(claim.students)].append(at)
    doubted = {place for claim in claims for place in claim.students}
    rows = []
    for place, student in enumerate(roster):
        row = Entry(student.name, student.id, student, None)
        best = max((claims[at].strength for at in rivals[place]), default=0)
        theirs = [at for at in rivals[place] if claims[at].strength == best]
        if len(theirs) == 1:
            [at] = theirs
            row = row._replace(submission=at)
            if submissions[at].label and not index.is_named(submissions[at],
                                                            place):
                row = row._replace(
                    remark=f"Handed in as {submissions[at].name}.")
        elif place in doubted:
            row = row._replace(remark="No hand-in is surely theirs.")
        rows.append(row)
    taken = {row.submission for row in rows}
    return rows + [
        _by_itself(each, at)._replace(remark=_why_not(claims[at], roster))
        for at, each in enumerate(submissions) if at not in taken]


class _Index:
    def __init__(self, roster: list[Student]) -> None:
        self.names: dict[str, set[int]] = defaultdict(set)
        self.ids: dict[str, set[int]] = defaultdict(set)
        for place, student in enumerate(roster):
            parts = words(student.name)
            # Whichever word the family name begins at, it may come first.
            for start in range(min(len(parts), MOST_WORDS)):
                self.names["".join(parts[start:] + parts[:start])].add(place)
            for each in student.ids.values():
                for form in {key(each), key(each.partition("@")[0])} - {""}:
                    self.ids[form].add(place)

    def is_named(self, submission: Submission, place: int) -> bool:
        """Blackboard gives a username, where the others give a name."""
        label = submission.label
        return bool(label and (label.platform == "blackboard"
                               or place in self.names[key(label.who)]))

    def claim(self, submission: Submission) -> Claim:
        label = submission.label
        text = label.who if label else SOURCE.sub(
            "", ARCHIVE.sub("", ARCHIVE.sub("", submission.name)))
        runs = _runs(words(text))
        named = _first(self.names, runs)
        whole = bool(self.names.get(key(text)))
        if label and label.platform == "blackboard":  # after the title
            parts = text.split("_")
            numbered = _first(self.ids, [key("".join(parts[at:]))
                                         for at in range(len(parts))])
        else:
            numbered = {place for run in runs for place
                        in self.ids.get(key(run), ())
                        if len(run) >= SHORTEST_ID or run == runs[0]}
        if label and label.id:
            # The platform's number may be another student's at the school,
            # so the name comes first. Moodle's is only for one assignment.
            same = self.ids[key(label.id)]
            if named & same or not (named or label.platform == "moodle"):
                numbered = numbered | same
            numbered = numbered | self.ids[f"participant{label.id}"]
        if named & numbered:
            return Claim(named & numbered, 2)
        return Claim(named | numbered, int(whole or bool(numbered)))


def _namesakes(submissions: list[Submission], claims: list[Claim],
               roster: list[Student]) -> set[int]:
    """Where the roster has the platform's numbers, the right name with the
    wrong number is someone else's."""
    agrees = {at: key(each.label.id) in map(key, roster[place].ids.values())
              for at, each in enumerate(submissions)
              for place in claims[at].students
              if each.label and each.label.id and roster[place].id}
    others = {at for at in agrees if not agrees[at]}
    return others if 2 * len(others) < len(agrees) else set()


def _first(index: dict[str, set[int]], keys: list[str]) -> set[int]:
    return next((index[each] for each in keys if index.get(each)), set())


def _runs(parts: list[str]) -> list[str]:
    """Each stretch of the words, joined. The longest comes first."""
    return ["".join(parts[start:start + length])
            for length in range(min(len(parts), MOST_WORDS), 0, -1)
            for start in range(len(parts) - length + 1)]


def _by_itself(submission: Submission, at: int) -> Entry:
    label = submission.label
    if label and label.id:
        return Entry(label.who, label.id, None, at)
    return Entry(submission.name, "", None, at)


def _why_not(claim: Claim, roster: list[Student]) -> str:
    fits = [f"{roster[place].name} ({roster[place].id})"
            for place in sorted(claim.students)[:3]]
    if not fits:
        return "Matches nobody on the roster."
    if len(fits) == 1:
        return f"May be {fits[0]}, but is not surely theirs."
    return f"Fits {' and '.join(fits)} alike."
