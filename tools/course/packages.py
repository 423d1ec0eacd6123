"""Has the `course` script install what one task needs."""

import os
import subprocess

from curriculum.places import ROOT
from judge.kinds import kind_of
from judge.task import Task


def install_for(task: Task) -> None:
    """Only if the script started us, with no --no-install. Should it fail, the
    checks that need the packages say so, and the rest still run."""
    groups = kind_of(task.work).packages(task)
    if groups and os.environ.get("PADDLEBALL_MAY_INSTALL") == "yes":
        subprocess.call(["sh", str(ROOT / "course"), "--install", *groups])
