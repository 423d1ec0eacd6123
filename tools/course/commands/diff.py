"""`diff`: the change from one program to another."""

import argparse
from pathlib import Path

from curriculum import CourseError, diffs, side_by_side
from curriculum.catalogue import find_lesson
from curriculum.sources import Source, as_stored, as_text
from judge.console import use_color

from ..task import choose, program_of


def diff(args: argparse.Namespace) -> int:
    if args.html is not None and not args.html.endswith((".html", ".htm")):
        raise CourseError("--html needs a file name that ends in .html")
    if args.b is not None:
        (old_name, old), (new_name, new) = _side(args.a), _side(args.b)
    elif args.a == "mine":
        task = choose(None)
        old_name, old = f"the start of {task}", task.lesson.starter()
        new_name, new = _side("mine")
    else:
        lesson = find_lesson(args.a)
        old = lesson.previous_source()
        old_name = str(lesson.follows) if old else "nothing"
        new_name, new = _side(args.a)
    if args.html is None:
        print_diff(old, new)
    else:
        page = side_by_side.page(as_text(old), as_text(new),
                                 old_name, new_name)
        Path(args.html).write_text(page, encoding="utf-8")
        print(f"Wrote {args.html}")
    return 0


def print_diff(old: Source, new: Source) -> bool:
    """Says whether there was any difference."""
    patch = diffs.patch(as_stored(old), as_stored(new),
                        "--color" if use_color() else "--no-color")
    print(patch, end="")
    return bool(patch)


def _side(name: str) -> tuple[str, Source]:
    if name == "mine":
        return "your code", program_of(choose(None)).source
    lesson = find_lesson(name)
    return str(lesson), lesson.source()
