"""Puts the terminal's cases to the workbench's code as well."""

import json
import shutil
import subprocess
import unittest

from curriculum.places import ROOT
from judge.rules import RULES


def answers(name, cases):
    """What its function of that name gives for each list of arguments."""
    if not shutil.which("node"):
        raise unittest.SkipTest("Node.js is not installed")
    return json.loads(subprocess.run(
        ["node", ROOT / "docs/site/workbench/tests/answer.mjs"],
        input=json.dumps({"rules": RULES, "name": name, "cases": cases}),
        stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout)
