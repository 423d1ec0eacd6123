"""Puts a verdict in words that hold on the student's own computer."""

import os
import re

from curriculum.own_game import own_game
from curriculum.places import COURSE
from judge.task import Task
from judge.verdict import Result, Verdict

from ..handin.program import Program

KEPT_COPY = re.compile(
    r"(?:^|/)((?:passed|solved|best|left|backups)/[\w-]+)/")


def for_student(verdict: Verdict, task: Task, program: Program,
                name: str) -> Verdict:
    """With their own paths, and commands that work in their workspace.
    `name` is the submission's."""
    folder = f"{task.folder}{os.sep}"
    command = task._replace(elsewhere=None).run_command
    if task.game:
        command = Task(own_game(game_of(program))).run_command
    elif kept := KEPT_COPY.search(min(program.origins.values())):
        command = (f"{COURSE} run {task.lesson.number} "
                   f"--dir workspace/{kept[1]}")
    retold = verdict.retold(lambda text: program.with_paths(
        text, folder, "").replace(task.run_command, command))
    return retold._replace(
        results=tuple(map(spelt_out, retold.results)),
        reason=program.with_paths(verdict.reason, folder, f"{name}/"))


def game_of(program: Program) -> str:
    """Its folder in a workspace's games/, if that is where it was."""
    named = re.search(r"(?:^|/)games/([\w-]+)/", min(program.origins.values()))
    return named[1] if named else ""


def spelt_out(result: Result) -> Result:
    """A shot's short name means nothing on the student's computer."""
    return result._replace(text=re.sub(
        r"--shot \S+", lambda name: result.shot.flags if result.shot
        else name[0], result.text))
