"""A base for tests that open a real window under Xvfb."""

import csv
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from programs import PATIENCE, environment, run

BACKGROUND = (14, 20, 36)
SURROUND = (58, 70, 98)
WHITE = (244, 246, 250)
YELLOW = (240, 228, 66)

# Mesa keeps a few bytes at exit, which a sanitized build would report.
os.environ.setdefault("LSAN_OPTIONS", "detect_leaks=0")


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"),
                     "needs Xvfb and xdotool")
class OnScreen(unittest.TestCase):
    """Each test has an X server of its own, whose pixels are in a file."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.display = self.start_server("-fbdir", self.folder)

    def start(self, *command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def start_server(self, *flags):
        server = self.start(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
            "-screen", "0", "1000x760x24", *flags,
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        return f":{int(server.stdout.readline())}"

    def open(self, *command, **changes):
        with open(self.folder / "trace.csv", "w") as trace:
            self.game = self.start(
                *command, stdout=trace, stderr=subprocess.PIPE, text=True,
                env=environment(DISPLAY=self.display, **changes))
        self.window = self.xdotool(
            "search", "--sync", "--onlyvisible", "--name", "Paddleball")
        self.wait_for(self.drawn_in_the_corner)

    def drawn_in_the_corner(self):
        """Asks again and again: a game centres its window after showing it."""
        self.xdotool("windowmove", self.window, "0", "0")
        return self.pixel(50, 100) == BACKGROUND

    def xdotool(self, *words):
        result = run("xdotool", *words, DISPLAY=self.display)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.strip()

    def quit(self):
        """Returns what the game wrote to standard error."""
        self.xdotool("key", "Escape")
        self.assertEqual(self.game.wait(PATIENCE), 0)
        return self.game.stderr.read()

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertIsNone(self.game.poll(), "the game ended")
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.02)

    def rows(self):
        lines = (self.folder / "trace.csv").read_text().split("\n")[:-1]
        return [{name: float(cell) for name, cell in row.items()}
                for row in csv.DictReader(lines)]

    def wait_for_row(self, condition):
        self.wait_for(lambda: any(map(condition, self.rows())))

    def pixel(self, x, y):
        """Reads the screen, which Xvfb keeps in the XWD format."""
        with open(self.folder / "Xvfb_screen0", "rb") as screen:
            header = [int.from_bytes(screen.read(4), "big") for _ in range(20)]
            start, row_bytes = header[0] + 12 * header[19], header[12]
            screen.seek(start + y * row_bytes + 4 * x)
            return tuple(reversed(screen.read(3)))

    def court_pixel(self, x, y):
        return self.pixel(x + 40, y + 40)
