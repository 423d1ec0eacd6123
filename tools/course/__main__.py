"""Lets `python3 tools/course` run this folder as the package `course`."""

import sys
from pathlib import Path

if sys.version_info < (3, 9):
    sys.exit("course: Python 3.9 or newer is needed")
if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from course.cli import main  # noqa: E402

sys.exit(main(sys.argv[1:]))
