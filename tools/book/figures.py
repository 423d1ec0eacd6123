"""A page's `console` blocks: commands, each followed by what it prints."""

from __future__ import annotations

import re
import subprocess

from book import PageError
from curriculum import places
from curriculum.catalogue import find_lesson
from curriculum.fences import Block, fenced_blocks
from curriculum.places import ROOT

RUN = re.compile(r"\./course run ([\w-]+)")
BUILT = "build/default/bin/"  # how a page calls one of our other programs


def transcripts(block: Block) -> list[tuple[str, str]]:
    """Each `$ command` of a block, with the output shown under it."""
    parts = re.split(r"^\$ (.*)\n", block.body, flags=re.MULTILINE)
    if parts[0]:
        raise PageError(f"line {block.line}: a console block starts with `$ `")
    return list(zip(parts[1::2], parts[2::2]))


def commands(text: str) -> list[tuple[str, str | None]]:
    """Every command of a page, in order, with its output if that is shown."""
    found: list[tuple[str, str | None]] = []
    for block in fenced_blocks(text):
        if block.language == "console":
            found += transcripts(block)
        elif block.language == "sh":
            found += [(line.partition("  #")[0].strip(), None)
                      for line in block.body.splitlines() if line]
    return found


def matches(shown: str, printed: str) -> bool:
    """A shown line of `...` stands for any number of lines."""
    pattern = "".join(r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n"
                      for line in shown.splitlines())
    return re.fullmatch(pattern, printed) is not None


def direct(command: str) -> str | None:
    """`./course run 5 ...` as a call of the built lesson, if it is that."""
    if command.startswith(BUILT):
        name, space, rest = command.removeprefix(BUILT).partition(" ")
        return f'"{places.program(places.build(), name)}"{space}{rest}'
    if (run := RUN.match(command)) and run[1] != "mine":
        program = places.program(places.build(), find_lesson(run[1]).program)
        return f'"{program}"{command[run.end():]}'
    return None


def verify(text: str) -> None:
    """Checks the figures that a page quotes from our own lessons."""
    for block in fenced_blocks(text):
        if block.language != "console":
            continue
        for command, shown in transcripts(block):
            if call := direct(command):
                # Not standard error: progress there depends on the machine.
                printed = subprocess.run(call, shell=True, cwd=ROOT, text=True,
                                         capture_output=True).stdout
                if not matches(shown, printed):
                    raise PageError(f"line {block.line}: `{command}` really "
                                    f"prints:\n{printed[:2000]}")
