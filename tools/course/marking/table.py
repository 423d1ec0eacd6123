"""The class's marks, as CSV. New columns go at the end."""

from __future__ import annotations

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Union

from ..safekeeping import keep_earlier
from . import one_line
from .marker import Mark

COLUMNS = ["submission", "result", "passed", "failed", "reason", "not_reached",
           "score", "total", "notes"]

Cells = Sequence[Union[str, int]]
Table = list[Cells]


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Mark], None]]:
    """Gives a function that puts one row in the file, there and then."""
    def add(mark: Mark) -> None:
        verdict = mark.verdict
        add_row([mark.name, verdict.outcome, verdict.passed, verdict.failed,
                 verdict.reason,
                 len(verdict.results) - verdict.passed - verdict.failed,
                 mark.score, mark.total,
                 " ".join([mark.copied, *mark.notes]).strip()])

    add_row: Callable[[Cells], None]
    with _rows_of(path) as add_row:
        add_row(COLUMNS)
        yield add


def write(path: Path, table: Table) -> None:
    with _rows_of(path) as add_row:
        for cells in table:
            add_row(cells)


@contextmanager
def _rows_of(path: Path) -> Iterator[Callable[[Cells], None]]:
    def add_row(cells: Cells) -> None:
        csv.writer(file).writerow(_as_text(str(cell)) for cell in cells)
        file.flush()

    keep_earlier(path)
    # Without the byte-order mark, Excel garbles accented names.
    with open(path, "w", encoding="utf-8-sig", newline="") as file:
        yield add_row


def _as_text(cell: str) -> str:
    """A spreadsheet would take =SUM(A1) for a formula."""
    cell = one_line(cell)
    return "'" + cell if cell.lstrip().startswith(tuple("=+-@")) else cell
