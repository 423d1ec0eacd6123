"""The verdict on code that does not build."""

import os

from curriculum.places import shown
from curriculum.sources import Source

from ..rules import SENTENCES
from ..task import Task
from ..verdict import Verdict
from . import diagnostics
from .causes import likely_cause


def unbuilt(output: str, task: Task, source: Source,
            advice: str = "") -> Verdict:
    folder = shown(task.folder) + os.sep
    link_error = diagnostics.link_error(output)
    outcome = "link error" if link_error else "compile error"
    detail = link_error or diagnostics.first_error(output, folder)
    advice = advice or f"See every message:  {task.run_command}"
    return Verdict(outcome, detail.partition("\n")[0],
                   f"{SENTENCES[outcome]}\n\n{detail}"
                   f"{likely_cause(output, folder, source)}\n\n{advice}")
