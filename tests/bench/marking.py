"""How the time to mark a class grows with it, as ratios from one run.

    python3 tests/bench/marking.py [LESSON]

Each student hands in a workspace's zip, inside one Canvas download. `grade`
marks the lesson, and `gradebook` that and the next, with a roster and a
report. No two programs share a file, and ccache is off, so each file of a
program that is checked is compiled. One program in five is the starter.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from course.zips import packed  # noqa: E402
from curriculum import places  # noqa: E402
from curriculum.catalogue import find_lesson  # noqa: E402
from curriculum.lessons import Lesson  # noqa: E402

# Students, and different programs among them. The first is the measure.
CLASSES = {"grade": [(10, 10), (50, 50)],
           "gradebook": [(10, 10), (50, 50), (50, 10), (500, 10)]}


def hand_in(lessons: list[Lesson], program: int) -> bytes:
    files = {"progress.json": b'{"version": 1}'}
    for lesson in lessons:
        source = lesson.source() if program % 5 else lesson.starter()
        for name, text in source.items():
            files[f"left/{lesson.slug}/{name}"] = (
                text + b"// Program %d of %d\n" % (program, lesson.number))
    return packed(files)


def seconds_to_mark(command: str, lesson: Lesson, students: int,
                    programs: int) -> float:
    """Of processor time, in the command and all that it starts."""
    lessons, flags = [lesson], []
    if command == "gradebook":
        lessons.append(lesson.followers[0])
        flags = ["--roster", "roster.csv", "--report", "class.html"]
    everyone = range(1, students + 1)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "class.zip").write_bytes(packed({
            f"student_{each}_1_work.zip": hand_in(lessons, each % programs)
            for each in everyone}))
        Path(folder, "roster.csv").write_text("name,id\n" + "".join(
            f"Student,{each}\n" for each in everyone))
        before = sum(os.times()[2:4])
        done = subprocess.run(
            [sys.executable, places.ROOT / "tools/course", command,
             ",".join(each.slug for each in lessons), "class.zip",
             "--csv", "marks.csv", *flags],
            cwd=folder, check=True, capture_output=True, text=True)
        passed = f"{students - students // 5} of {students} passed"
        assert (done.stdout + done.stderr).count(passed) == len(lessons)
        return sum(os.times()[2:4]) - before


def main(lesson: Lesson) -> None:
    seconds_to_mark("gradebook", lesson, 5, 5)  # This builds our libraries.
    os.environ["CCACHE_DISABLE"] = "1"
    print(f"{'':10}{'students':>10}{'programs':>10}{'seconds':>10}"
          f"{'ratio':>10}")
    for command, classes in CLASSES.items():
        times = []
        for students, programs in classes:
            times.append(seconds_to_mark(command, lesson, students, programs))
            print(f"{command:10}{students:10}{programs:10}{times[-1]:10.1f}"
                  f"{times[-1] / times[0]:10.2f}", flush=True)


if __name__ == "__main__":
    main(find_lesson(sys.argv[1] if len(sys.argv) > 1 else "1"))
