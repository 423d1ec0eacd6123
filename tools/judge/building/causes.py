"""Names the mistake behind a build's first error, as causes.json has it."""

from __future__ import annotations

import re
import textwrap

from curriculum import sources

from ..rules import RULES, blanked, pattern
from . import diagnostics


def likely_cause(output: str, folder: str, source: sources.Source) -> str:
    """A paragraph to put under the error, or nothing."""
    error = (diagnostics.link_error(output)
             or diagnostics.first_error(output, folder))
    cause = cause_of(error.replace(folder, ""), output.replace(folder, ""),
                     sources.as_text(source))
    return cause and "\n\n" + textwrap.fill(f"Likely cause: {cause}", 80)


def cause_of(error: str, output: str, text: sources.Text) -> str:
    """Of that error, from all this output. Both name files as `text` does."""
    place = next((found for found in re.finditer(r"(?m)^(.+?):(\d+):", error)
                  if found[1] in text), None)
    lines = text[place[1]].split("\n")[:int(place[2])] if place else [""]
    code = {file: blanked(each) for file, each in text.items()}
    subjects = {
        "message": re.sub("[‘’`]", "'", _message(error, output)),
        "line": lines[-1],
        "code": "\n".join(code.values()),
        "text": "\n".join(text.values()),
        "braces": "\n".join(f"{each.count('{') - each.count('}')} {file}"
                            for file, each in code.items())}
    for rule in RULES["mistakes"]:
        words: list[str] = []
        for name in filter(rule.__contains__, subjects):
            wanted = _filled(rule[name], [re.escape(each) for each in words])
            found = re.search(wanted, subjects[name], re.MULTILINE)
            if not found:
                break
            words += filter(None, found.groups())
        else:
            return _filled(rule["cause"], words)
    return ""


def _message(error: str, output: str) -> str:
    heading = error.partition("\n")[0]
    if not pattern("reasons").search(heading):
        return heading
    below = output.partition(heading)[2].partition(" error: ")[0]
    return " ".join([heading, *re.findall("note: .*", below)])


def _filled(text: str, words: list[str]) -> str:
    return re.sub(r"\{(\d)\}", lambda found: words[int(found[1]) - 1], text)
