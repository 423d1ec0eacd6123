"""The sentences and patterns that the terminal shares with the workbench."""

import json
import re
from pathlib import Path
from typing import Any


def _read(name: str) -> Any:
    return json.loads((Path(__file__).parent / name).read_text("utf-8"))


RULES = {**_read("rules.json"),
         "mistakes": _read("building/causes.json")["causes"]}
SENTENCES: dict[str, str] = RULES["sentences"]
CAUSES: dict[str, str] = RULES["causes"]  # of a crash
PATTERNS: dict[str, str] = RULES["patterns"]


def pattern(called: str, **parts: str) -> re.Pattern[str]:
    """With each of `parts` in place of its name in braces."""
    text = PATTERNS[called]
    for name, part in parts.items():
        text = text.replace(f"{{{name}}}", part)
    return re.compile(text, re.MULTILINE)


def blanked(text: str, what: str = "not code") -> str:
    """With spaces in place of comments and strings, so that nothing moves."""
    return pattern(what).sub(lambda found: re.sub(".", " ", found[0]), text)
