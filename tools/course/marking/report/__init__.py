"""One offline page about a class, to plan the next lecture from.

    findings   how far each student has got, what they fail, what they share
    shots      a failed check's shot, as each program plays it
    charts     the spread of marks, and each lesson's share of passes
    page       all of that, as HTML
"""

from html import escape

from .. import printable


def text(words: object) -> str:
    """Whatever a student is called, or prints, stays text."""
    return escape(printable(str(words)))
