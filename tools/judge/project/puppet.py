"""A running program, held between its frames by puppet.cpp."""

from __future__ import annotations

import os
import select
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from curriculum import places

from ..limits import MEGABYTE, cancelled, stop
from ..mishaps import cause_of
from ..rules import SENTENCES
from ..usage import usage
from .bench import Bench
from .checks import Failure, Unchecked

PUPPET = "libpaddleball_puppet.so"

SETTINGS = {
    "LD_PRELOAD": PUPPET,  # By name, since it cannot hold a path with a space.
    "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0",
    "LIBGL_ALWAYS_SOFTWARE": "1", "__GLX_VENDOR_LIBRARY_NAME": "mesa",
    "LP_NUM_THREADS": "0"}


class Puppet:
    def __init__(self, bench: Bench, command: list[str], cwd: Path,
                 env: dict[str, str]) -> None:
        self.limits, self.printed = bench.limits, ""
        self.socket, theirs = socket.socketpair()
        folders = [str(places.build() / "judge"),
                   *filter(None, [env.get("LD_LIBRARY_PATH")])]
        bench.this_check.enter_context(self.socket)
        with theirs:
            # Python ignores SIGXFSZ. So, too, must a game on a "full disk".
            self.process = bench.this_check.enter_context(subprocess.Popen(
                command, cwd=cwd, stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                pass_fds=[theirs.fileno()], restore_signals=False,
                env={**env, **SETTINGS, "LD_LIBRARY_PATH": ":".join(folders),
                     "PUPPET_SOCKET": str(theirs.fileno())}))
        bench.this_check.callback(stop, self.process)

    def tell(self, line: str) -> None:
        with suppress(OSError):  # If it has ended, hearing from it says so.
            self.socket.sendall(f"{line}\n".encode())

    def hear(self, size: int = 0) -> bytes:
        """That many bytes, or else a line. Nothing, if it has ended."""
        heard = bytearray()
        while len(heard) < size if size else not heard.endswith(b"\n"):
            self._wait()
            try:
                heard += (more := self.socket.recv(MEGABYTE))
            except ConnectionError:
                more = b""
            if not more:
                self._see_out()
                self._read_printing()
                return b""
        return bytes(heard)

    def fail(self, *paragraphs: str) -> NoReturn:
        raise Failure(*paragraphs, printed=self.printed)

    def fail_for_ending(self) -> NoReturn:
        if "OpenGL context" in self.printed or "GLX" in self.printed:
            raise Unchecked("Xvfb has no OpenGL. On Debian or Ubuntu: sudo "
                            "apt install libgl1-mesa-dri")
        if cause := cause_of(self.process.returncode):
            self.fail(SENTENCES["crash"].format(cause=cause))
        self.fail("The game should go on showing frames until it is closed.",
                  f"It ended, with status {self.process.returncode}.")

    def _see_out(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(8 * self.limits.seconds)
        stop(self.process)

    def _wait(self) -> None:
        """Until it speaks. Its own processor time is what is limited."""
        started, before = time.monotonic(), None
        while not select.select([self.socket], [], [], 0.1)[0]:
            if cancelled.is_set():
                raise KeyboardInterrupt
            self._read_printing()
            used = usage(self.process.pid)
            before = used.cpu or 0 if before is None else before
            spent = max((used.cpu or 0) - before,
                        (time.monotonic() - started) / 8)
            if used.memory > self.limits.megabytes * MEGABYTE:
                self.fail(SENTENCES["out of memory"].format(
                    megabytes=self.limits.megabytes))
            if spent > self.limits.seconds:
                self.fail("The game stopped showing frames. Look for an "
                          "endless loop, or one with no call of display().")
        self._read_printing()

    def _read_printing(self) -> None:
        assert self.process.stdout
        pipe = self.process.stdout.fileno()
        if select.select([pipe], [], [], 0)[0]:
            self.printed += os.read(pipe, MEGABYTE).decode(errors="replace")
            # SFML says this of every screen that is not a real one.
            self.printed = self.printed[-100_000:].replace(
                "Setting vertical sync not supported\n", "")
