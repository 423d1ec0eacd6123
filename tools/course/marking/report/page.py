"""The report, as one file that needs no other, and has no script."""

from __future__ import annotations

import base64
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from curriculum.catalogue import all_lessons
from curriculum.lessons import Lesson
from curriculum.places import COURSE

from ..gradebook import Gradebook, Row
from . import charts, text
from .findings import NOT_BEGUN, PASSED, Failure, brief, standings, twins
from .shots import Pictures

STYLE = Path(__file__).with_suffix(".css")
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
MOST_OPEN = 6  # failures; the rest are folded


def page(book: Gradebook, failures: list[Failure], pictures: list[Pictures],
         remarks: list[str]) -> str:
    """`pictures` are of the first failures. `remarks` are on the download."""
    lessons = list(book.totals)
    totals = [row.total for row in book.rows if row.marks]
    most = sum(book.totals.values())
    title = f"The class at {_named(lessons)}"
    standing = [standings(row, lessons) for row in book.rows]
    bars = "".join(
        f'<tr><th scope="row">{each.number} {text(each.slug)}</th><td>'
        f"{charts.shares([row[each] for row in standing])}</td></tr>"
        for each in lessons)
    cards = [_failure(each, len(totals), pictures[at:at + 1])
             for at, each in enumerate(failures)]
    if rest := cards[MOST_OPEN:]:
        cards[MOST_OPEN:] = [f"<details><summary>{len(rest)} more</summary>"
                             f"{''.join(rest)}</details>"]
    return f"""<!DOCTYPE html>
<html lang="en-GB"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>{STYLE.read_text("utf-8")}</style>
<main><h1>{title}</h1>
<p class="lead">{_handed_in(book)}
{totals.count(most)} passed every lesson, and the median is
{median(totals):g} of {most}.</p>
<div class="pair">
<section><h2>The spread of marks</h2>{charts.spread(totals, most)}</section>
<section><h2>Each lesson</h2><table class="lessons">{bars}</table>
{charts.legend()}</section></div>
<h2>The checks that most students fail</h2>
<p class="quiet">Each student counts once, and only in lessons that they have
begun.</p>
{"".join(cards) or "<p>Nobody fails a check.</p>"}
<h2>How far each student has got</h2>
{_students(book, standing)}
<h2>To look at</h2>
{_list([*book.remarks(), *remarks], "Nothing.")}
<h2>The same code</h2>
<p><strong>This is no proof of copying.</strong> A step is small, so two
students can reach the same lines alone, or from the same hint. Code that is
ours is left out, and spacing and file names are ignored.</p>
{_list((f"{_joined([book.rows[at].entry.name for at in group])}, in "
        f"{_named(where)}" for group, where in twins(book).items()),
       "No two students have the same code of their own.")}
</main></html>
"""


def _handed_in(book: Gradebook) -> str:
    """A hand-in with a row of its own does not make the class larger."""
    listed = [row for row in book.rows if row.entry.student] or book.rows
    strays = len(book.rows) - len(listed)
    return (f"{sum(bool(row.marks) for row in listed)} of {len(listed)} handed"
            " in" + f", besides {strays} not matched to the roster"
            * bool(strays) + ".")


def _failure(failure: Failure, class_size: int,
             pictures: list[Pictures]) -> str:
    case = failure.typical
    origin = "".join(f" · from lesson {each.number}" for each in all_lessons()
                     if each.slug == failure.tag)
    flags = case.shot.flags if case.shot else ""
    command = f"{COURSE} run {case.lesson.number} {flags}"
    shot = (f"<p>Show it with our code:<code>{text(command)}</code></p>"
            * bool(case.shot))
    figures = "".join(
        f'<figure><img alt="The ball\'s trail" src="data:image/svg+xml;base64,'
        f'{base64.b64encode(picture).decode()}"><figcaption>{whose}'
        "</figcaption></figure>" for each in pictures
        for whose, picture in zip(("A student's", "Ours"), each) if picture)
    return f"""<article><div><h3>{text(failure.check)}</h3>
<p class="quiet"><strong>{len(failure.cases)} of {class_size}</strong>
fail it{origin}</p>
<blockquote>{text(case.sentence)}</blockquote>{shot}
<details><summary>Who</summary>
{text("; ".join(each.student for each in failure.cases))}</details></div>
{figures}</article>
"""


def _students(book: Gradebook, standing: list[dict[Lesson, str]]) -> str:
    """Those who most need help come first."""
    heads = "".join(
        f'<th scope="col" title="{text(lesson.slug)}">{lesson.number}'
        f"<small>of {total}</small></th>"
        for lesson, total in book.totals.items())
    rows = sorted(zip(book.rows, standing), key=lambda pair: pair[0].total)
    return f"""<div class="wide" tabindex="0"><table class="students">
<thead><tr><th scope="col">Student</th><th scope="col">Id</th>{heads}
<th scope="col">Total</th><th scope="col">Now on</th>
<th scope="col">First thing to mend</th></tr></thead>
{"".join(_student(*pair) for pair in rows)}</table></div>"""


def _student(row: Row, standing: dict[Lesson, str]) -> str:
    cells = "".join(
        f'<td class="score {charts.style(each)}" title="{each}">'
        f'{row.marks[lesson].score if row.marks else "–"}</td>'
        for lesson, each in standing.items())
    now_on = next((f"{lesson.number} {lesson.slug}"
                   for mark in list(row.marks.values())[:1]
                   for lesson in all_lessons() if lesson.slug == mark.now_on),
                  "")
    stuck = next((f"{lesson.number}: " + (
        each if each == NOT_BEGUN else brief(row.marks[lesson].verdict.reason))
        for lesson, each in standing.items() if each != PASSED),
        "") if row.marks else row.entry.remark or "Nothing was handed in."
    late = " <em>late</em>" * bool(row.label and row.label.late)
    return (f'<tr><th scope="row">{text(row.entry.name)}{late}</th>'
            f"<td>{text(row.entry.id)}</td>{cells}"
            f'<td class="score">{row.total}</td><td>{text(now_on)}</td>'
            f'<td class="why">{text(stuck)}</td></tr>\n')


def _list(items: Iterable[str], otherwise: str) -> str:
    lines = "".join(f"<li>{text(each)}</li>\n" for each in items)
    return f"<ul>{lines}</ul>" if lines else f"<p>{otherwise}</p>"


def _named(lessons: list[Lesson]) -> str:
    numbers = [each.number for each in lessons]
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"lessons {numbers[0]} to {numbers[-1]}"
    return f"lesson{'s' * (len(numbers) > 1)} {_joined(map(str, numbers))}"


def _joined(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
