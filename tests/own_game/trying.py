"""Lets a test try some code against a few of a project's checks."""

import atexit
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from curriculum.lessons import Exercise, Lesson
from curriculum.sources import Source
from judge.kinds import PROJECT
from judge.limits import Limits
from judge.project.results import run_checks
from judge.task import Task
from judge.verdict import Verdict

# All share one build folder, so that only what differs is compiled.
_OWNER = Path(tempfile.mkdtemp(prefix="own-game-"))
atexit.register(shutil.rmtree, _OWNER)


class Trying(unittest.TestCase):
    def verdict(self, work: "Lesson | Exercise", source: Source,
                *tags: str) -> Verdict:
        """Of the checks with these tags, or else of all that apply."""
        task = (Task(work.lesson, work, _OWNER) if isinstance(work, Exercise)
                else Task(work, None, _OWNER))
        verdict = run_checks([each for each in PROJECT.checks(task)
                              if each.tag in tags or not tags],
                             task, source, _OWNER, Limits())
        for result in verdict.results:
            # A missing package must not turn into a test that is passed over.
            if result.state == "unchecked" and sys.platform != "linux":
                self.skipTest(result.text.strip())
        return verdict

    def assert_outcome(self, outcome: str, work: "Lesson | Exercise",
                       source: Source, *tags: str) -> None:
        name = work.name if isinstance(work, Exercise) else str(work)
        with self.subTest(name, expected=outcome):
            verdict = self.verdict(work, source, *tags)
            self.assertEqual(outcome, verdict.outcome, verdict.report)
