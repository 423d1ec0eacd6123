"""Turns submissions into marks, and marks into files.

    marker      one submission's verdict, score and notes
    provenance  whether its code is ours, or from another lesson
    retelling   its verdict, with the student's own paths and commands
    table       the class's marks, as CSV
    roster      a class list, from a spreadsheet
    matching    whose each submission is
    gradebook   several lessons' marks, and the platforms' tables of them
    report/     one page about the class
    feedback    one student's report
    junit       a verdict, as JUnit XML
    gradescope  an autograder, and its results.json

Names and output come from students, so each writer keeps them as text.
"""

import unicodedata


def printable(text: str) -> str:
    """Without what would move a cursor, or spoil XML or UTF-8."""
    return "".join(
        "?" if letter not in "\n\t" and (
            unicodedata.category(letter) in ("Cc", "Cs")
            or letter in "\ufffe\uffff") else letter for letter in text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "?").replace("\t", " ")
