"""Runs a program that may never stop, or may eat all the memory."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from .usage import usage

MEGABYTE = 1 << 20


class Limits(NamedTuple):
    seconds: float = 5  # without a sign of progress; 12 times this in all
    megabytes: int = 1024
    output_megabytes: int = 32


COMPILER = Limits(seconds=60, megabytes=2048)

# Only the main thread hears Ctrl+C. It sets this to pass that on.
cancelled = threading.Event()


class Run(NamedTuple):
    status: int
    output: str
    exceeded: str  # "time", "memory", "output", or "" if it ended by itself


def run_limited(command: list[str], limits: Limits, pulse: Path | None = None,
                cwd: Path | None = None, log: Path | None = None,
                env: dict[str, str] | None = None) -> Run:
    """The program shows that it is making progress by adding to `pulse`.
    If it is told where its output goes, in `log`, it may empty that."""
    with open(log, "a+b") if log else tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
            cwd=cwd, start_new_session=True,  # We read the messages:
            env={**os.environ, **(env or {}), "LANGUAGE": "en"})
        try:
            exceeded = _watch(process, limits, pulse, output.fileno())
        finally:
            stop(process)
        output.seek(0)
        most = limits.output_megabytes * MEGABYTE
        text = output.read(most + 1)
    return Run(process.returncode,
               text.decode(errors="replace").replace("\r\n", "\n"),
               exceeded or ("output" if len(text) > most else ""))


def _watch(process: subprocess.Popen[bytes], limits: Limits,
           pulse: Path | None, output: int) -> str:
    started = time.monotonic()
    last_pulse, spent_by_then = 0, 0.0
    while True:
        if cancelled.is_set():
            raise KeyboardInterrupt
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.04)
            return ""
        used = usage(process.pid)
        # Processor time is fair on a busy machine, but never ends a sleep.
        waited = time.monotonic() - started
        spent = waited if used.cpu is None else max(used.cpu, waited / 8)
        # Its size, since on Windows an open file's time need not change.
        if pulse and (now := pulse.stat().st_size) != last_pulse:
            last_pulse, spent_by_then = now, spent
        if used.memory > limits.megabytes * MEGABYTE:
            return "memory"
        if os.fstat(output).st_size > limits.output_megabytes * MEGABYTE:
            return "output"
        # On the clock, a launch includes the system's scan of a new program.
        is_launching = used.cpu is None and pulse and not last_pulse
        allowed = spent_by_then + limits.seconds * (6 if is_launching else 1)
        if spent > min(allowed, 12 * limits.seconds):
            return "time"


def stop(process: subprocess.Popen[Any]) -> None:
    """End it, and whatever it started."""
    if process.poll() is None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)],
                           capture_output=True)
        else:
            # Asked first, so that Ninja can end its compilers and tidy up.
            for request in (signal.SIGTERM, signal.SIGKILL):
                for pid in usage(process.pid).family or [process.pid]:
                    with suppress(ProcessLookupError):
                        os.kill(pid, request)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                    break
    process.wait()
