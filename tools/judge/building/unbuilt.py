"""The verdict on code that does not build."""

import os
import re

from curriculum.places import shown

from ..mishaps import SENTENCES
from ..task import Task
from ..verdict import Verdict
from . import diagnostics


def unbuilt(output: str, task: Task, advice: str = "") -> Verdict:
    if reason := diagnostics.link_error(output):
        # The function, and not a file such as main.cpp.obj.
        about_main = re.search(r"\b_?main\b(?!\.)", reason)
        outcome, detail = "link error", reason + "\n" + SENTENCES[
            "no main" if about_main else "not defined once"]
    else:
        outcome = "compile error"
        detail = diagnostics.first_error(output, shown(task.folder) + os.sep)
        reason = detail.partition("\n")[0]
    advice = advice or f"See every message:  {task.run_command}"
    return Verdict(outcome, reason,
                   f"{SENTENCES[outcome]}\n\n{detail}\n\n{advice}")
