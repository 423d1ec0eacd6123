"""Finding and running the built programs."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["PADDLEBALL_BUILD"]) / "bin"
SAMPLE = BIN / "sample-game"
PATIENCE = 60  # seconds; only a failing test waits this long


def lesson(slug):
    (folder,) = ROOT.glob(f"lessons/[0-9][0-9]-{slug}")
    return BIN / f"lesson-{folder.name}"


def environment(**changes):
    """Ours, but never with the display of whoever runs the tests."""
    kept = {k: v for k, v in os.environ.items() if k != "DISPLAY"}
    return {**kept, **changes}


def run(*command, stdout=subprocess.PIPE, **changes):
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, text=True,
        env=environment(**changes), timeout=PATIENCE, check=False)
