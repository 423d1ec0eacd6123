"""Whatever a learner does at two terminals, no text that they saved is lost,
and no mark that they have earned is lowered.

PADDLEBALL_THOROUGH=1 tries a hundred seeds, and not four.
"""

import errno
import itertools
import json
import os
import random
from contextlib import suppress
from pathlib import Path
from unittest import mock

from at_the_desk import FULL_MARKS, Desk, DeskTest, mark_of, program
from curriculum import CourseError
from curriculum.catalogue import find_lesson

SEEDS = 100 if os.environ.get("PADDLEBALL_THOROUGH") else 4
LESSONS = [22, 23, 24, 25]  # The third begins a new program.


class Learner(Desk):
    def __init__(self, folder, dice, zips):
        super().__init__(folder)
        self.dice, self.zips = dice, zips
        self.texts = set()  # that they saved, and did not type over
        self.earned = {}
        self.course("start", LESSONS[0])

    def lesson(self):
        return find_lesson(json.loads(self.read("progress.json"))["lesson"])

    def typed(self):
        return {path.name: path.read_bytes()
                for path in self.workspace.glob("main.cpp")}

    def edit(self):
        self.texts -= set(self.typed().values())
        self.save(program(self.dice.randint(0, FULL_MARKS),
                          self.dice.random()))
        self.texts |= set(self.typed().values())

    def check(self):
        number = self.dice.choice([self.lesson().number] * 9 + LESSONS)
        self.course("check", number)
        self.earn({number: mark_of(self.typed())})

    def earn(self, marks):
        for number, mark in marks.items():
            self.earned[number] = max(mark, self.earned.get(number, 0))

    def skip(self):
        self.course("next", self.dice.choice(LESSONS), "--skip")

    def restart(self):
        self.course("start", self.dice.choice(LESSONS), *self.dice.choice(
            [[], ["--own"], ["--keep"], ["--resume"]]))

    def download(self):
        files, _ = self.submit()
        self.zips.append((self.zip.read_bytes(), dict(self.earned),
                          self.texts & set(files.values())))

    def open(self):
        if self.zips:
            data, earned, texts = self.dice.choice(self.zips)
            self.zip.write_bytes(data)
            self.course("open", self.zip)
            self.earn(earned)
            self.texts |= texts

    def fail(self):
        """The disk fills up, or a rename is the command's last act."""
        owner, name = self.dice.choice(
            [(os, "fsync"), (Path, "rename"), (Path, "replace")])
        works, calls = getattr(owner, name), itertools.count()
        last = self.dice.randrange(6)

        def call(*words):
            if next(calls) >= last:
                raise OSError(errno.ENOSPC, "No space left on device")
            return works(*words)

        with mock.patch.object(owner, name, call), suppress(OSError):
            self.dice.choice([self.check, self.skip, self.restart, self.open,
                              self.download])()

    def do_something(self):
        with suppress(CourseError):  # A refusal is an answer too.
            self.dice.choice([
                self.edit, self.edit, self.edit, self.check, self.check,
                self.skip, self.restart, self.download, self.open, self.open,
                self.fail, self.fail])()


class NothingIsLost(DeskTest):
    def test_in_any_sequence(self):
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                self.live(seed)

    def live(self, seed):
        dice, zips = random.Random(seed), []
        learners = [Learner(self.home / f"{place}-{seed}", dice, zips)
                    for place in ("home", "school")]
        for _ in range(60):
            dice.choice(learners).do_something()
        for each in learners:
            each.submit()
            kept = {path.read_bytes()
                    for path in each.workspace.rglob("main.cpp")
                    if not path.parent.name.startswith(".")}
            self.assertEqual(set(), each.texts - kept)
            for number, mark in each.earned.items():
                self.assertGreaterEqual(each.mark(number), mark, number)
