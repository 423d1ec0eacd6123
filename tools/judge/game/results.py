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
from ..mishaps import SENTENCES, cause_of
from ..task import Task
from ..verdict import MARGIN, Result, Verdict, wrapped

# Whatever a sanitizer finds is a crash, with the way there.
SANITIZERS = {
    "ASAN_OPTIONS": "abort_on_error=1:handle_abort=1:handle_sigill=1:"
                    "detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1:halt_on_error=1:print_stacktrace=1"}

EXCEEDED = {"time": "endless loop", "memory": "out of memory",
            "output": "too much output"}


def run_checks(program: Path, task: Task, limits: Limits = Limits(),
               *flags: str, env: dict[str, str] | None = None) -> Verdict:
    with tempfile.TemporaryDirectory() as name:
        file, log = Path(name, "results"), Path(name, "printing")
        file.touch()
        command = [str(program), "--results", file.name, "--printing",
                   log.name, "--watch-as", task.run_command, "--lesson",
                   task.lesson.slug, *flags]
        if task.exercise:
            command += ["--exercise", task.exercise.name]
        run = run_limited(command, limits, file, file.parent, log=log,
                          env={**SANITIZERS, **(env or {})})
        records = _records(file)

    results: dict[str, Result] = {}
    doing, latest, ended = "The game starts", "", False
    for record in records:
        if "error" in record:
            raise CourseError(f"cannot check {task}: {record['error']}")
        if name := record.get("planned", ""):
            results[name] = Result(name, record["lesson"])
        elif name := record.get("passed", ""):
            results[name] = results[name]._replace(state="passed")
        elif name := record.get("failed", ""):
            results[name] = results[name]._replace(
                state="failed", text=record["text"], steps=record["steps"],
                printed=record["printed"])
        elif "check" in record:
            doing, latest = record["check"], ""
        latest = record.get("run", latest)
        ended = ended or "end" in record

    if outcome := _mishap(run, ended):
        reason = SENTENCES[outcome].format(cause=cause_of(run.status),
                                           **limits._asdict())
        watch = f"{MARGIN}Watch it:  {task.run_command} {latest}".rstrip()
        results[doing] = results.get(doing, Result(doing, ""))._replace(
            state="failed", text=f"{wrapped(reason)}{watch}\n",
            printed=run.output[-100_000:])
        return Verdict(outcome, reason, "", tuple(results.values()))
    verdict = Verdict("failed", "", "", tuple(results.values()))
    if failures := verdict.failures():
        return verdict._replace(reason=failures[0].name)
    return verdict._replace(outcome="passed")


def _records(file: Path) -> list[dict[str, Any]]:
    records = []
    for line in file.read_bytes().splitlines():
        with suppress(ValueError):  # The last may have been cut short.
            records.append(json.loads(line.decode(errors="replace")))
    return records


def _mishap(run: Run, ended: bool) -> str:
    """Why the checks could not finish, if they could not."""
    if run.exceeded:
        return EXCEEDED[run.exceeded]
    if cause_of(run.status):
        return "crash"
    return "" if ended else "ended early"
