"""The shell script, on pretend machines whose programs only keep a log."""

import os
import shutil
import subprocess
import unittest

from curriculum import places
from curriculum.catalogue import find_lesson
from judge.kinds import kind_of
from judge.task import Task
from learner import LearnerTest

PROGRAMS = ["python3", "git", "c++", "cmake", "ninja"]
LIBRARIES = ["SFML", "CLI", "nlohmann", "catch2"]


@unittest.skipUnless(os.name == "posix", "needs a POSIX shell")
class Script(LearnerTest):
    def machine(self, *programs, user=0, libraries=()):
        self.bin = self.home / "bin"
        shutil.rmtree(self.bin, ignore_errors=True)
        self.bin.mkdir()
        for real in "env", "readlink":
            (self.bin / real).symlink_to(shutil.which(real))
        self.program("id", f"echo {user}")
        for name in programs:
            self.program(name, f'echo "ran {name} $*"')
        for name in libraries:
            (self.home / "include" / name).mkdir(parents=True, exist_ok=True)

    def program(self, name, body):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def script(self, *words, status=0, path=places.ROOT / "course", **env):
        done = subprocess.run(
            [path, *words], cwd=self.home, encoding="utf-8",
            env={"PATH": str(self.bin), "PADDLEBALL_PREFIXES": str(self.home),
                 **env},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(status, done.returncode, done.stdout)
        return done.stdout

    def test_with_everything_there_it_only_hands_over(self):
        self.machine("apt-get", *PROGRAMS, libraries=LIBRARIES)
        self.program("python3", 'printf "[%s]" "$@"')
        self.assertEqual(f"[{places.ROOT}/tools/course][run][1][a b][][*]",
                         self.script("run", "1", "a b", "", "*"))

    def test_through_links(self):
        self.machine("python3")
        (self.bin / "first").symlink_to(places.ROOT / "course")
        (self.home / "second").symlink_to("bin/first")
        self.assertEqual(f"ran python3 {places.ROOT}/tools/course list\n",
                         self.script("list", path="./second"))

    def test_it_prints_then_updates_then_installs_then_runs(self):
        self.machine("apt-get", "python3", "cmake", libraries=["CLI"])
        packages = r"g\+\+ ninja-build libsfml-dev nlohmann-json3-dev catch2"
        self.assertRegex(
            self.script("run", "1"),
            rf"\n  apt-get update; .* {packages}\nran apt-get update\n"
            rf"ran apt-get install -y \S+ {packages}\nran python3")

    def test_share_needs_no_window_and_none_of_the_site_s_own_tools(self):
        self.machine("apt-get", "python3")
        self.assertRegex(
            self.script("share", "a.html", "--no-install"),
            r"--no-install-recommends cmake ninja-build npm clang-19 lld-19\n")

    def test_each_package_manager(self):
        for manager, line in [
                ("apt-get", "ran sudo env .* apt-get install .* libsfml-dev"),
                ("dnf", "ran sudo dnf install .* SFML-devel"),
                ("pacman", "ran sudo pacman -S .* sfml"),
                ("brew", "ran brew install sfml")]:
            self.machine(manager, "sudo", *PROGRAMS, user=1000)
            self.assertRegex(self.script("check"), line)

    def test_each_command_asks_only_for_what_it_needs(self):
        self.machine("apt-get")
        for command, wanted, unwanted in [
                ("list", "recommends python3\n", "sfml"),
                ("hint", "recommends python3\n", "sfml"),
                ("diff", "recommends python3 git\n", "sfml"),
                ("test", "doxygen xvfb xauth xdotool libgl1-mesa-dri",
                 "graphviz"),
                ("docs", "doxygen graphviz doxygen-awesome-css", "emscr")]:
            output = self.script(command, "--no-install", status=2)
            self.assertIn(wanted, output)
            self.assertNotIn(unwanted, output)
            self.assertNotIn("ran ", output)

    def test_the_site_s_libraries_come_from_a_package_or_else_from_pip(self):
        lacks_them = 'case $1 in *launch.py) exit 1; esac; echo "ran $*"'
        for manager, line in [
                ("apt-get", "ran apt-get .* python3-markdown-it python3-pyg"),
                ("dnf", "ran dnf .* python3-markdown-it-py python3-pygments"),
                ("pacman", "ran pacman .* python-markdown-it-py python-pyg"),
                ("brew", "ran -m venv .*build/python")]:
            self.machine(manager, "npm", *PROGRAMS)
            self.assertNotRegex(self.script("docs"), "markdown")
            self.assertIn("ran npm ci --prefix", self.script("docs"))
            self.program("python3", lacks_them + '; [ "$2" != venv ]')
            self.assertRegex(self.script("docs", status=2), line)

    def test_a_lesson_comes_back_for_what_only_it_needs(self):
        self.machine("apt-get", "python3")
        self.assertRegex(self.script("--install", "doxygen", "make"),
                         r"ran apt-get install \S+ \S+ make doxygen\n$")
        for lesson, groups in [("9", []), ("46", []), ("50", ["doxygen"]),
                               ("54", ["doxygen", "make", "screen"])]:
            task = Task(find_lesson(lesson))
            self.assertEqual(groups, kind_of(task.work).packages(task))

    def test_a_failed_install_stops_it(self):
        self.machine("python3")
        self.program("dnf", "exit 1")
        output = self.script("run", "1", status=2)
        self.assertIn("--no-install", output)
        self.assertNotIn("ran python3", output)

    def test_with_no_package_manager_it_names_them_and_tries_anyway(self):
        self.machine(*PROGRAMS)
        self.assertRegex(self.script("run", "1"), "libsfml-dev.*\nran python3")

    def test_wsl_gets_sound(self):
        self.machine("apt-get", *PROGRAMS, libraries=LIBRARIES)
        self.assertRegex(self.script("run", "1", WSL_DISTRO_NAME="Debian"),
                         "ran apt-get install .* libpulse0\n")
        (self.home / "lib/x86_64-linux-gnu").mkdir(parents=True)
        (self.home / "lib/x86_64-linux-gnu/libpulse.so.0").touch()
        self.assertNotIn("apt-get",
                         self.script("run", "1", WSL_DISTRO_NAME="Debian"))
