"""Runs a built program of checks, and reads the results that it writes.

harness/results.hpp describes them.
"""

from __future__ import annotations

import json
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from curriculum import CourseError

from ..limits import Limits, Run, run_limited
from ..mishaps import cause_of
from ..rules import SENTENCES
from ..task import Task
from ..verdict import MARGIN, Result, Shot, Verdict, wrapped
from . import shots

# Whatever a sanitizer finds is a crash, with the way there.
SANITIZERS = {
    "ASAN_OPTIONS": "abort_on_error=1:handle_abort=1:handle_sigill=1:"
                    "detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1:halt_on_error=1:print_stacktrace=1"}

EXCEEDED = {"time": "endless loop", "memory": "out of memory",
            "output": "too much output"}

WATCH = f"{MARGIN}Watch it:  "
LONGEST_FLAGS = 600  # An autopilot's keys can run to many pages.


def run_checks(program: Path, task: Task, limits: Limits = Limits(),
               *flags: str, env: dict[str, str] | None = None) -> Verdict:
    words = ["--lesson", task.lesson.slug, *flags]
    if task.exercise:
        words += ["--exercise", task.exercise.name]
    run, records = _run(program, words, limits, env)

    results: dict[str, Result] = {}
    doing, latest, ended = "The game starts", "", False
    for record in records:
        if "error" in record:
            raise CourseError(f"cannot check {task}: {record['error']}")
        if name := record.get("planned", ""):
            results[name] = Result(name, record["lesson"])
        elif name := record.get("passed", ""):
            results[name] = results[name]._replace(state="passed")
        elif name := record.get("remark", ""):
            results[name] = results[name]._replace(
                text=record["text"] + _watch_it(task, record["flags"]))
        elif name := record.get("failed", ""):
            results[name] = results[name]._replace(
                state="failed", printed=record["printed"],
                text=record["text"] + _watch_it(task, record["flags"]),
                remoteness=record["remoteness"],
                shot=Shot(record["flags"], record["steps"], record["frame"]))
        elif "check" in record:
            doing, latest = record["check"], ""
        latest = record.get("run", latest)
        ended = ended or "end" in record

    if outcome := _mishap(run, ended):
        reason = SENTENCES[outcome].format(cause=cause_of(run.status),
                                           **limits._asdict())
        results[doing] = results.get(doing, Result(doing, ""))._replace(
            state="failed", text=wrapped(reason) + _watch_it(task, latest),
            printed=run.output[-100_000:])
        return Verdict(outcome, reason, "", tuple(results.values()))
    verdict = Verdict("failed", "", "", tuple(results.values()))
    if failures := verdict.failures():
        return verdict._replace(reason=failures[0].name)
    return verdict._replace(outcome="passed")


def plays_again(program: Path, shot: Shot, limits: Limits) -> bool:
    """Whether its flags, with no game before, lead to the frame that failed.
    Where there is no frame to compare, they are taken to."""
    _, records = _run(program, ["--replay", "shot"], limits,
                      shot=f"{shot.steps} {shot.flags}")
    return all(record.get("replayed", shot.frame) == shot.frame
               for record in records)


def _run(program: Path, words: list[str], limits: Limits,
         env: dict[str, str] | None = None,
         shot: str = "") -> tuple[Run, list[dict[str, Any]]]:
    with tempfile.TemporaryDirectory() as name:
        file, log = Path(name, "results"), Path(name, "printing")
        file.touch()
        Path(name, "shot").write_text(shot, "utf-8")
        run = run_limited(
            [str(program), "--results", file.name, "--printing", log.name,
             *words], limits, file, file.parent, log=log,
            env={**SANITIZERS, **(env or {})})
        records = []
        for line in file.read_bytes().splitlines():
            with suppress(ValueError):  # The last may have been cut short.
                records.append(json.loads(line.decode(errors="replace")))
    return run, records


def _watch_it(task: Task, flags: str) -> str:
    if len(flags) > LONGEST_FLAGS:
        flags = f"--shot {shots.keep(flags)}"
    return f"{WATCH}{task.run_command} {flags}".rstrip() + "\n"


def _mishap(run: Run, ended: bool) -> str:
    """Why the checks could not finish, if they could not."""
    if run.exceeded:
        return EXCEEDED[run.exceeded]
    if cause_of(run.status):
        return "crash"
    return "" if ended else "ended early"
