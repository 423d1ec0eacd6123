"""Jobs run side by side, and no finished answer is lost."""

import os
import threading
import unittest
from unittest import mock

from judge.workers import in_parallel


@mock.patch.dict(os.environ, CMAKE_BUILD_PARALLEL_LEVEL="3")
class Workers(unittest.TestCase):
    def test_each_core_has_a_job_and_a_build_folder_to_itself(self):
        all_here = threading.Barrier(3, timeout=300)

        def work(job, owner):
            all_here.wait()
            return job, owner

        jobs, owners = zip(*in_parallel(work, range(6), []))
        self.assertEqual(tuple(range(6)), jobs)
        self.assertEqual([3, 3], [len(set(owners[:3])), len(set(owners))])

    def test_an_interruption_keeps_answers_that_were_waiting_their_turn(self):
        done, answers = threading.Event(), []

        def work(job, _):
            if job == "slow":
                done.wait(300)
                raise KeyboardInterrupt
            done.set()
            return job

        with self.assertRaises(KeyboardInterrupt):
            in_parallel(work, ["slow", "quick"], [], answers.append)
        self.assertEqual(["quick"], answers)
