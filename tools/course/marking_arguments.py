"""The instructor's commands and their arguments."""

import argparse
from collections.abc import Callable
from pathlib import Path

from . import options
from .commands import grade, gradebook
from .marking import gradescope

NO_SANDBOX = ("This runs the submitted code with your rights, and is no "
              "sandbox. Use a virtual machine or a spare account.")


def add_marking_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    command = add("grade", grade.grade, "mark every submission in DIR",
                  "In place of LESSON, games or games/NAME checks each one's "
                  f"own game. {NO_SANDBOX}")
    options.add_marking(command)
    options.add_class(command, "DIR")
    command.add_argument("--feedback", metavar="DIR", type=Path,
                         help="where to write a report for each")

    command = add("gradebook", gradebook.gradebook,
                  "mark several lessons, with a row for each student",
                  NO_SANDBOX)
    command.add_argument("lessons", metavar="LESSONS", help="such as 5,8-9")
    options.add_class(command, "DOWNLOAD")
    command.add_argument("--roster", metavar="FILE", type=Path,
                         help="a CSV with each student's name and id")
    command.add_argument("--report", metavar="FILE.html",
                         type=options.file(".html"),
                         help="write a page to plan the next lecture from")
    for platform in "Canvas", "Moodle":
        command.add_argument(f"--{platform.lower()}", metavar="FILE.csv",
                             type=options.file(".csv"),
                             help=f"write a table for {platform} to import")
    options.add_checking(command)

    command = add("gradescope", grade.autograder,
                  "write a Gradescope autograder for a lesson")
    options.add_marking(command)
    command.set_defaults(memory_limit=gradescope.MEGABYTES)
    either = command.add_mutually_exclusive_group(required=True)
    either.add_argument("--zip", metavar="FILE", type=options.file(".zip"),
                        help="where to write it")
    either.add_argument("--run", metavar="DIR", type=Path,
                        help="as it does, mark DIR/submission")
