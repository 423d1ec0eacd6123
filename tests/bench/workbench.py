"""The wait from an edit to a verdict, in the workbench and at the terminal.

    PYTHONPATH=tools python3 tests/bench/workbench.py [ROUNDS]

It needs the built site, Chromium and Selenium. The two take turns, and the
least time of each counts. Processor time is that of every process involved,
and is the one to trust on a busy machine.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[1] / "site")
sys.path.append(str(Path(__file__).resolve().parent))

from at_the_bench import BenchTest, ours  # noqa: E402
from judge.usage import usage  # noqa: E402
from curriculum.catalogue import find_lesson  # noqa: E402
from rebuild import repeat_check  # noqa: E402

CHECK = """
    const done = arguments[0];
    document.querySelector(".bench").bench.check()
        .then(() => done(document.querySelector(".last p").textContent));"""


def clocks():
    return time.perf_counter(), usage(os.getpid()).cpu


def timed(job):
    before = clocks()
    job()
    return [after - start for start, after in zip(before, clocks())]


def main(rounds):
    page = BenchTest()
    page.setUp()
    page.driver.set_script_timeout(600)

    def in_the_page():
        page.type_at("game.cpp", 1, " // An edit.")
        assert page.driver.execute_async_script(CHECK).endswith(", 0 failed")

    print(f"{'':18}{'on the clock':^30}{'processor time':^30}\n{'lesson':18}"
          + f"{'terminal':>10}{'page':>10}{'ratio':>10}" * 2)
    for lesson in map(find_lesson, ("2", "23", "45")):
        page.enter(lesson.slug)
        page.upload(ours(lesson.slug))
        os.environ.pop("CCACHE_DISABLE", None)
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PADDLEBALL_WORKSPACE"] = folder
            jobs = [repeat_check(lesson, Path(folder)), in_the_page]
            for job in jobs:  # Each compiles all that it needs.
                job()
            os.environ["CCACHE_DISABLE"] = "1"
            turns = [list(map(timed, jobs)) for _ in range(rounds)]
        row = f"{lesson.folder.name:18}"
        for clock in 0, 1:
            there, here = (min(turn[side][clock] for turn in turns)
                           for side in (0, 1))
            row += f"{there:10.2f}{here:10.2f}{here / there:10.2f}"
        print(row, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
