"""The arguments that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from judge.limits import Limits

from .handin.platforms import PLATFORMS


def add_task(command: argparse.ArgumentParser) -> None:
    command.add_argument("lesson", metavar="LESSON", nargs="?",
                         help="by default, the one that you are on")
    add_exercise(command)


def add_exercise(command: argparse.ArgumentParser) -> None:
    command.add_argument("--exercise", metavar="NAME", nargs="?", const="",
                         help="the lesson's exercise, or the one named")


def add_game(command: argparse.ArgumentParser) -> None:
    command.add_argument("--game", metavar="NAME", nargs="?", const="",
                         help="a game of your own, which `new` began")


def add_dir(command: argparse.ArgumentParser) -> None:
    command.add_argument("--dir",
                         help="use this folder or zip, not the workspace")


def add_marking(command: argparse.ArgumentParser) -> None:
    command.add_argument("lesson", metavar="LESSON")
    add_exercise(command)
    add_checking(command)


def add_class(command: argparse.ArgumentParser, name: str) -> None:
    command.add_argument("dir", metavar=name,
                         help="the class's download, packed or not")
    command.add_argument("--csv", metavar="FILE", type=Path, required=True,
                         help="where to write a row for each")
    command.add_argument("--platform", choices=[*PLATFORMS, "none"],
                         type=str.lower, help="whose names the files have; by "
                         "default, the names decide")


def add_checking(command: argparse.ArgumentParser) -> None:
    command.add_argument("--checks", metavar="DIR", type=Path,
                         help="a folder of further checks, of your own")
    command.add_argument(
        "--time-limit", metavar="SECONDS", type=_positive,
        default=Limits().seconds, help="for one run of the game (%(default)s)")
    command.add_argument(
        "--memory-limit", metavar="MB", type=_positive,
        default=Limits().megabytes, help="for the game (%(default)s)")


def file(suffix: str) -> Callable[[str], Path]:
    """For a file that we write, so that a slip cannot replace game.cpp."""
    def path(text: str) -> Path:
        if not text.lower().endswith(suffix):
            raise argparse.ArgumentTypeError(
                f"it needs a file name that ends in {suffix}")
        return Path(text)
    return path


def _positive(text: str) -> int:
    if not (text.isdecimal() and len(text) < 8 and int(text) > 0):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a whole number from 1 to 9999999")
    return int(text)
