"""Builds and checks many programs at once, one on each core."""

from __future__ import annotations

import queue
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TypeVar

from . import limits
from .building import course_build
from .kinds import kind_of
from .task import Task

Job = TypeVar("Job")
Answer = TypeVar("Answer")


def in_parallel(
        work: Callable[[Job, Path], Answer], jobs: Sequence[Job],
        tasks: list[Task],
        on_answer: Callable[[Answer], None] = lambda _: None) -> list[Answer]:
    """`work` checks against some of `tasks`. With each job it is given an
    owner, so that it has a build folder to itself.

    `on_answer` gets the answers in order, as they come. After Ctrl+C it gets
    those that were finished.
    """
    def run(job: Job) -> Answer:
        owner = owners.get()
        try:
            return work(job, owner)
        finally:
            owners.put(owner)

    count = course_build.jobs()
    owners: queue.SimpleQueue[Path] = queue.SimpleQueue()
    targets = {each for task in tasks
               for each in kind_of(task.lesson).targets(task)}
    answers: list[Answer] = []
    with course_build.shared_out(*sorted(targets)), \
            tempfile.TemporaryDirectory() as scratch, \
            ThreadPoolExecutor(count) as pool:
        for _ in range(min(count, len(jobs))):
            owners.put(Path(tempfile.mkdtemp(dir=scratch)))
        futures = []
        try:
            for job in jobs:
                futures.append(pool.submit(run, job))
            for future in futures:
                while not future.done():  # Windows cannot interrupt a wait.
                    wait([future], 0.5)
                answers.append(future.result())
                on_answer(answers[-1])
        except BaseException:
            limits.cancelled.set()
            pool.shutdown(cancel_futures=True)
            limits.cancelled.clear()
            for future in futures[len(answers):]:
                if not (future.cancelled() or future.exception()):
                    on_answer(future.result())
            raise
    return answers
