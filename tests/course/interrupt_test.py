"""Ctrl+C gives one line at most, at any moment; and Windows gets colour."""

import os
import signal
import subprocess
import sys
import time
import unittest
from unittest import mock

from curriculum import places
from judge import console
from learner import LearnerTest

# Runs `list`, pressing Ctrl+C twice at its Nth import or opening of a file.
PRESSING = """
import runpy, signal, sys
left, sys.argv = int(sys.argv[2]), [sys.argv[1], "list"]
def count(event, _):
    global left
    if event in ("import", "open") and "course" in sys.modules:
        left -= 1
        if left in (0, -1):
            signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(count)
runpy.run_path(sys.argv[0], run_name="__main__")
"""
QUIET = ("", "course: interrupted\n")


class Interrupt(LearnerTest):
    def test_at_each_stage(self):
        for moment in range(1, 9999, 41):
            done = subprocess.run(
                [sys.executable, "-B", "-c", PRESSING,
                 places.ROOT / "tools/course", str(moment)],
                env=self.env, capture_output=True, text=True)
            self.assertIn(done.stderr, QUIET)
            if done.returncode == 0:
                break
            self.assertEqual(130, done.returncode)
        self.assertGreater(moment, 100)

    @unittest.skipUnless(sys.platform == "linux", "needs GNU's env")
    def test_even_while_python_starts(self):
        for milliseconds in range(0, 60, 4):
            with subprocess.Popen(
                    [places.ROOT / "course", "list"], env=self.env, text=True,
                    stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
                time.sleep(milliseconds / 1000)
                run.send_signal(signal.SIGINT)
                self.assertIn(run.communicate()[1], QUIET)


class Colour(unittest.TestCase):
    def test_the_windows_console_is_asked_first(self):
        windll = mock.Mock()
        with mock.patch("sys.platform", "win32"), mock.patch("sys.stdout"), \
                mock.patch("ctypes.windll", windll, create=True), \
                mock.patch.dict(os.environ, NO_COLOR="", TERM=""), \
                mock.patch.dict(sys.modules, msvcrt=mock.Mock(
                    get_osfhandle=lambda _: 7)):
            self.assertTrue(console.use_color())
            windll.kernel32.SetConsoleMode.assert_called_with(mock.ANY, 4)
            windll.kernel32.SetConsoleMode.return_value = 0
            self.assertFalse(console.use_color())
