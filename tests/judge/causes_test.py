"""Each mistake gets its cause, from the words of g++ and of Clang."""
# Slow: it compiles each one with both.

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import workbench
from curriculum.places import ROOT
from judge.building import diagnostics
from judge.building.causes import cause_of
from mistakes import CORE, GAME, WONT_COMPILE, WONT_LINK


class Gnu(unittest.TestCase):
    compiler, flags = "g++", []

    def setUp(self):
        if not shutil.which(self.compiler):
            self.skipTest(f"{self.compiler} is not installed")
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def compile(self, *words):
        return subprocess.run(
            [self.compiler, "-std=c++20", f"-I{ROOT}/common/core/include",
             *self.flags, *words], cwd=self.folder, capture_output=True,
            encoding="utf-8").stderr

    def error_of(self, text, words):
        for name, code in text.items():
            (self.folder / name).write_text(code, "utf-8")
        if CORE in text["ball.hpp"]:
            words = ["-include", "core.hpp", *words]
        output = self.compile(*words)
        return (diagnostics.link_error(output)
                or diagnostics.first_error(output, "")), output

    def test_each_mistake_is_named(self):
        (self.folder / "core.hpp").write_text(CORE)
        self.compile("-x", "c++-header", "core.hpp", "-o", "core.hpp.gch")
        self.assertEqual(("", ""), self.error_of(GAME, ["-c", "game.cpp"]))
        cases = []
        for mistakes, words in [
                (WONT_COMPILE, ["-fsyntax-only", "game.cpp"]),
                # Without what draws, there is no library to link.
                (WONT_LINK, ["game.cpp", "main.cpp", "-ffunction-sections",
                             "-Wl,--gc-sections"])]:
            for old, new, cause in mistakes:
                text = {name: code.replace(old, new)
                        for name, code in GAME.items()}
                cases.append([*self.error_of(text, words), text])
                with self.subTest(new, error=cases[-1][0]):
                    self.assertTrue(cases[-1][0])
                    said = cause_of(*cases[-1])
                    self.assertIn(cause, said)
                    self.assertEqual(bool(cause), bool(said), said)
        self.assertEqual([cause_of(*each) for each in cases],
                         workbench.answers("causeOf", cases))


class Clang(Gnu):
    compiler = "clang++-19"  # as near as Debian has to the workbench's
    flags = ["-fuse-ld=lld", "-Qunused-arguments"]
