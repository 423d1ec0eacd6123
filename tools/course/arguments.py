"""The commands and their arguments."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from curriculum import CourseError
from curriculum.places import COURSE

from . import options
from .commands import (carry, check, diff, export, hints, new, opening,
                       project, run, share, study, submit)
from .marking_arguments import add_marking_commands


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CourseError(f"{message}; see {self.prog} --help")


def parse(words: list[str]) -> argparse.Namespace:
    words = [word for word in words if word != "--no-install"]
    if words in ([], ["help"]):
        words = ["--help"]
    ours = _count_ours(words)
    args = _parser().parse_args(words[:ours])
    args.flags = words[ours:]
    return args


def _count_ours(words: list[str]) -> int:
    """The words after these go, untouched, to a game or to ctest."""
    if words[0] == "test":
        return 2 if words[1:] in (["--help"], ["-h"]) else 1
    if words[0] != "run":
        return len(words)
    count = 2
    while count < len(words) and words[count].partition("=")[0] in (
            "--exercise", "--game", "--dir"):
        count += 1
        if count < len(words) and not words[count].startswith("-"):
            count += 1
    return count


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=COURSE, description="Build Pong and Breakout in small steps.",
        epilog="A lesson is named by number or slug. With --no-install, "
        "missing packages are named but not installed. The manual is "
        "docs/course-command.md.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def add(name: str, action: Callable[[argparse.Namespace], int],
            summary: str, more: str = "") -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, epilog=more,
                                      description=summary, allow_abbrev=False)
        command.set_defaults(action=action)
        return command

    command = add("run", run.run, "build a lesson, or your code, and play it",
                  f"Other flags go to the game: see {COURSE} run 1 --help.")
    command.add_argument("lesson", metavar="LESSON", help="a lesson, or mine")
    options.add_exercise(command)
    options.add_game(command)
    options.add_dir(command)

    add("list", study.list_lessons, "list the lessons, with your progress")
    command = add("start", study.start, "put a lesson's starting code in "
                  "workspace/", "What is there is backed up first.")
    options.add_task(command)
    either = command.add_mutually_exclusive_group()
    either.add_argument("--keep", action="store_true",
                        help="only set the lesson, and leave your code alone")
    either.add_argument("--own", action="store_true",
                        help="start from your code for the lesson before")
    either.add_argument("--resume", action="store_true",
                        help="take up the code that you left this one with")

    command = add("check", check.check, "run a lesson's checks on your code")
    options.add_task(command)
    options.add_game(command)
    options.add_dir(command)
    command.add_argument("--watch", action="store_true",
                         help="check again whenever you save")
    command.add_argument("--junit", metavar="FILE", type=options.file(".xml"),
                         help="write the results as JUnit XML too")
    options.add_checking(command)

    command = add("next", study.next_lesson, "move on, with your own code")
    command.add_argument("lesson", metavar="LESSON", nargs="?",
                         help="any later one on your path")
    command.add_argument("--skip", action="store_true",
                         help="even if the checks do not pass")
    options.add_task(add("hint", hints.hint, "reveal one more hint"))
    options.add_task(add("solution", hints.solution,
                         "show what remains between your code and ours"))

    command = add("new", new.new, "begin a game of your own")
    command.add_argument("name", metavar="NAME", help="such as moon-golf")
    command.add_argument("--from", metavar="LESSON", dest="origin",
                         help="start from your code at that lesson")

    command = add("share", share.share, "write your game as one web page")
    command.add_argument("file", metavar="FILE.html",
                         type=options.file(".html"))
    command.add_argument("--title", help="by default, the game's name")
    options.add_exercise(command)
    options.add_game(command)

    command = add("submit", submit.submit, "pack your work in one zip")
    command.add_argument("file", metavar="FILE", nargs="?",
                         type=options.file(".zip"), default=submit.NAME,
                         help="by default, %(default)s")

    add("open", opening.open_zip, "add the work in a zip to your workspace",
        "Of two copies of a lesson the newer wins, and the other is backed up."
        ).add_argument("file", metavar="ZIP", type=Path,
                       help="from submit, or the workbench's Download")

    command = add("export", export.export,
                  "make your game a project of its own")
    command.add_argument("dir", metavar="DIR", help="a new or empty folder")
    options.add_exercise(command)
    options.add_game(command)

    command = add("diff", diff.diff, "show the step into A, or from A to B")
    command.add_argument("a", metavar="A", help="a lesson, or mine")
    command.add_argument("b", metavar="B", nargs="?", help="another")
    command.add_argument("--html", metavar="FILE",
                         help="write it side by side, as one offline page")

    add_marking_commands(add)

    command = add("carry", carry.carry,
                  "merge an edit of one lesson into all later ones")
    either = command.add_mutually_exclusive_group(required=True)
    either.add_argument("lesson", metavar="LESSON", nargs="?")
    either.add_argument("--continue", action="store_true",
                        help="go on, once a conflict is settled")
    either.add_argument("--abort", action="store_true",
                        help="undo a carry that has stopped")
    command.add_argument("--since", metavar="COMMIT", default="HEAD",
                         help="carry what has changed since then (HEAD)")
    command.add_argument("--no-check", action="store_true",
                         help="do not end by checking the lessons")

    add("test", project.test, "build everything and run the quick tests",
        "Further arguments go to ctest, as in: test -R physics"
        ).add_argument("--all", action="store_true",
                       help="run the slow tests too, and the site's")
    add("docs", project.docs, "build the site, and print where it is"
        ).add_argument("--serve", nargs="?", type=int, const=project.PORT,
                       metavar="PORT", help="then serve it to this computer")
    return parser
