"""A class list, as a spreadsheet or a course platform saves it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from curriculum import CourseError

from . import one_line

MOST_BYTES = 10 << 20

# Headings, as `key` gives them. The likeliest of each kind comes first.
NAMES = "name studentname fullname student sortablename".split()
FIRST_NAMES = "firstname givenname forename first".split()
LAST_NAMES = "lastname surname familyname last".split()
IDS = ("id studentid idnumber studentnumber studentno sisuserid sisid "
       "orgdefinedid userid number username sisloginid login emailaddress "
       "email identifier").split()
NOT_STUDENTS = ("pointspossible", "total")  # Canvas's row, and a sum

Row = tuple[int, list[str]]  # its line of the file, and its cells


class Student(NamedTuple):
    name: str
    id: str
    ids: dict[str, str]  # that, and any others, under their headings' keys


class Roster(NamedTuple):
    students: list[Student]
    id_heading: str


def words(text: str) -> list[str]:
    """Without capitals, accents or punctuation."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", text)
                    if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", plain.casefold())


def key(text: str) -> str:
    """A spreadsheet drops the zeros from the front of a number."""
    return "".join(words(text)).lstrip("0")


def read_roster(path: Path) -> Roster:
    try:
        return _roster(*_table(_text(path)))
    except (CourseError, csv.Error) as error:
        raise CourseError(one_line(f"the roster {path}: {error}")) from None


def _text(path: Path) -> str:
    if path.stat().st_size > MOST_BYTES:
        raise CourseError(f"it is over {MOST_BYTES >> 20} MB")
    text = path.read_text("utf-8-sig", "replace")
    if odd := re.search("[\0\ufffd]", text):
        line = text.count("\n", 0, odd.start()) + 1
        raise CourseError(f"line {line} is not UTF-8 text; save it as "
                          "'CSV UTF-8'")
    return text


def _table(text: str) -> tuple[list[str], list[Row]]:
    """The headings, and the rows below. A title may stand above them."""
    readings = [_rows(text, delimiter) for delimiter in ",;\t|"]
    for rows in readings:
        for at, (_, cells) in enumerate(rows[:20]):
            keys = set(map(key, cells))
            if keys & {*NAMES, *LAST_NAMES} and keys & set(IDS):
                return cells, rows[at + 1:]
    for rows in readings:  # Two bare columns, of which one has the digits
        shapes = {tuple(bool(re.search(r"\d", cell)) for cell in cells)
                  for _, cells in rows}
        if shapes in ({(False, True)}, {(True, False)}):
            return ["id" if each else "name" for each in shapes.pop()], rows
    raise CourseError("it needs a row of headings, with one column headed "
                      "'name' and one 'id'")


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter,
                        skipinitialspace=True)
    rows = [(reader.line_num, [cell.strip() for cell in cells])
            for cells in reader]
    return [row for row in rows if any(row[1])]


def _roster(headings: list[str], rows: list[Row]) -> Roster:
    keys = [key(each) for each in headings]
    people = []
    for line, cells in rows:
        if any(cells[len(keys):]) or any(
                "\n" in cell for heading, cell in zip(keys, cells)
                if heading in NAMES + FIRST_NAMES + LAST_NAMES + IDS):
            raise CourseError(f"line {line} does not fit the headings; a name "
                              "with a comma needs a quote at each end")
        cell = dict(reversed(list(zip(keys, cells))))
        name = _first(cell, NAMES) or " ".join(
            [_first(cell, FIRST_NAMES), _first(cell, LAST_NAMES)])
        if (cells != headings and key(name) not in NOT_STUDENTS
                and key("".join(cells))):
            people.append((line, " ".join(name.split()), {
                each: _id(cell[each], line) for each in IDS
                if cell.get(each)}))
    if not people:
        raise CourseError("it has no students")
    column = max((each for each in IDS if each in keys),
                 key=lambda each: any(each in ids for _, _, ids in people))
    students: dict[str, Student] = {}
    for line, name, ids in people:
        student = Student(name, ids.get(column, ""), ids)
        other = students.setdefault(student.id or f"line {line}", student)
        if key(other.name) != key(name):
            raise CourseError(f"line {line} gives {name} the id of "
                              f"{other.name}, {student.id}")
    return Roster(list(students.values()), headings[keys.index(column)])


def _id(cell: str, line: int) -> str:
    """Brightspace puts # before it, and a spreadsheet may put .0 after."""
    if re.fullmatch(r"\d[.,]\d+E\+\d+|#N/A|#.*[!?]", cell, re.IGNORECASE):
        raise CourseError(f"on line {line} a spreadsheet has made the id "
                          f"{cell}; format that column as text, and fill it "
                          "again")
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell.removeprefix("#"))


def _first(cells: dict[str, str], headings: list[str]) -> str:
    return next((cells[each] for each in headings if cells.get(each)), "")
