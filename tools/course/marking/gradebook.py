"""A class's marks for several lessons, and the tables that hold them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from curriculum import CourseError
from curriculum.catalogue import all_lessons, find_lesson
from curriculum.lessons import Lesson

from ..handin.platforms import Label
from .marker import UNMARKED, Mark
from .matching import Entry
from .table import Cells, Table

MOST_NAMED = 3  # before a remark; more would bury it


class Row(NamedTuple):
    entry: Entry
    marks: dict[Lesson, Mark]  # empty, if they handed nothing in
    label: Label | None = None

    @property
    def total(self) -> int:
        return sum(mark.score for mark in self.marks.values())

    def remarks(self) -> list[str]:
        """Why the instructor should look at this row, if they should."""
        found = [self.entry.remark]
        for lesson, mark in self.marks.items():
            if mark.verdict.outcome in UNMARKED:
                found.append(f"Could not be marked: {mark.verdict.reason}.")
            elif mark.unchecked:
                found.append(f"Lesson {lesson.number}: {mark.unchecked}")
        passing = {mark.fingerprint: lesson.number
                   for lesson, mark in self.marks.items() if mark.is_right}
        if later := [str(lesson.number) for lesson, mark in self.marks.items()
                     if mark.is_later_code
                     or mark.is_begun and not mark.is_right
                     and passing.get(mark.fingerprint, 0) > lesson.number]:
            found.append(
                f"There is no copy from lesson {' or '.join(later)}, so later "
                "code is marked. It may have outgrown a check, or have begun "
                "as ours.")
        return list(filter(None, dict.fromkeys(found)))


class Gradebook(NamedTuple):
    totals: dict[Lesson, int]  # what each is out of, in the course's order
    rows: list[Row]

    def remarks(self) -> list[str]:
        """Each once, after the names of all whom it is about."""
        names = Counter(row.entry.name for row in self.rows)
        about = defaultdict(list)
        for row in self.rows:
            name, number = row.entry.name, row.entry.id
            for remark in row.remarks():
                about[remark].append(f"{name} ({number})" if number and (
                    names[name] > 1 or not name) else name)
        return [f"{'; '.join(who)}: {remark}" if len(who) <= MOST_NAMED
                else f"{len(who)} students: {remark} They are {'; '.join(who)}"
                for remark, who in about.items()]

    def absent(self) -> list[str]:
        """Those who surely handed nothing in."""
        return [row.entry.name or row.entry.id for row in self.rows
                if not row.marks and not row.entry.is_in_doubt]

    def table(self) -> Table:
        table: Table = [["student", "id", *self._slugs(), "total"]]
        for row in self.rows:
            table.append([row.entry.name, row.entry.id, *self._scores(row),
                          row.total])
        return table

    def for_canvas(self) -> Table:
        """Canvas tries its own id, then the school's, and then the name."""
        table: Table = [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section",
             *self._slugs()],
            ["Points Possible", "", "", "", "", *self.totals.values()]]
        for row in self.rows:
            table.append([row.entry.name, *_ids_for_canvas(row), "",
                          *self._to_import(row)])
        return table

    def for_moodle(self, id_heading: str) -> Table:
        """Moodle gives up at an id that it does not know, and takes a row
        with none for the student above. So those rows are left out."""
        table: Table = [["student", id_heading, *self._slugs()]]
        for row in self.rows:
            if row.entry.student and row.entry.id:
                table.append([row.entry.name, row.entry.id,
                              *self._to_import(row)])
        return table

    def _to_import(self, row: Row) -> Cells:
        """A student who may have handed in must not be sent a 0."""
        return ["" if row.entry.is_in_doubt else score
                for score in self._scores(row)]

    def _slugs(self) -> list[str]:
        return [lesson.slug for lesson in self.totals]

    def _scores(self, row: Row) -> list[int]:
        return [row.marks[lesson].score if row.marks else 0
                for lesson in self.totals]


def _ids_for_canvas(row: Row) -> list[str]:
    """A school's number under ID could be another student's in Canvas."""
    ids = row.entry.student.ids if row.entry.student else {}
    if "sisuserid" in ids or "sisloginid" in ids:  # The roster is Canvas's.
        return [ids.get(each, "")
                for each in ("id", "sisuserid", "sisloginid")]
    own = row.label.id if row.label and row.label.platform == "canvas" else ""
    return [own, row.entry.id if row.entry.student else "", ""]


def lessons_in(text: str) -> list[Lesson]:
    """Such as 5,8-9 or score,19. They come in order of number."""
    lessons = set()
    for part in filter(None, (each.strip() for each in text.split(","))):
        if span := re.fullmatch(r"(\d+) *[-–] *(\d+)", part):
            first, last = (find_lesson(end).number for end in span.groups())
            if first > last:
                raise CourseError(f"{part} runs backward; try {last}-{first}")
            lessons |= {each for each in all_lessons()
                        if first <= each.number <= last
                        and not each.is_prologue}
        else:
            lessons.add(find_lesson(part))
    if not lessons:
        raise CourseError(f"'{text}' names no lesson with checks; give them "
                          "as in 5,8-9")
    return sorted(lessons, key=lambda lesson: lesson.number)
