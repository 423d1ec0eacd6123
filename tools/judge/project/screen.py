"""A screen that nobody sees, with a keyboard and a mouse: Xvfb and xdotool."""

from __future__ import annotations

import os
import subprocess
import sys

from ..limits import stop
from .bench import Bench, require
from .checks import Failure, Unchecked


class Screen:
    def __init__(self, bench: Bench) -> None:
        if sys.platform != "linux":
            raise Unchecked("Playing a game in its window needs Linux.")
        for program in "Xvfb", "xdotool":
            require(program, "xvfb xdotool libgl1-mesa-dri")
        # It picks a free number, and prints that when it is ready.
        server = bench.all_checks.enter_context(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24",
             "-nolisten", "tcp", "-noreset", "-r"], text=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL))
        bench.all_checks.callback(stop, server)
        assert server.stdout
        if not (number := server.stdout.readline().strip()):
            raise Unchecked("Xvfb would not start.")
        self.env = {**os.environ, "DISPLAY": f":{number}"}

    def do(self, *words: object) -> str:
        done = subprocess.run(["xdotool", *map(str, words)], env=self.env,
                              capture_output=True, text=True)
        if done.returncode != 0:
            raise Failure("The game's window should stay open.",
                          f"It had gone by the time of `xdotool {words[0]}`.")
        return done.stdout


def screen_of(bench: Bench) -> Screen:
    return bench.once("screen", lambda: Screen(bench))
