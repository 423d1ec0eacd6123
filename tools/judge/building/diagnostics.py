"""Finds what matters in the output of a failed build."""

import re

# g++ and clang write "file:3:7: error: ...", MSVC "file(3): error C2065: ...".
ERROR = re.compile(r"(?:^|: )(?:fatal )?error(?: C\d+)?: ")
LINK_ERROR = re.compile(
    r"(?:undefined reference to|multiple definition of|undefined symbol:"
    r"|duplicate symbol|error LNK\d+:) [^;\n]*|\"[^\n]*\", referenced from")
BUILD_TOOL = re.compile(
    r"\[[ \d/%]+\] |-- |FAILED: |ninja: build stopped|g?make(\[\d+\])?: "
    r"|.* -o \S*(\.o|\.obj|bin/\w+) ")


def messages(output: str) -> str:
    """All that the compiler said, without the build tool's chatter."""
    return "\n".join(line for line in output.splitlines()
                     if not BUILD_TOOL.match(line))


def link_error(output: str) -> str:
    found = LINK_ERROR.search(output)
    return found[0] if found else ""


def first_error(output: str, folder: str) -> str:
    """The first error with its quoted source, traced back to `folder`."""
    lines = messages(output).splitlines()
    errors = [i for i, line in enumerate(lines)
              if ERROR.search(line) and not line.startswith(" ")]
    if not errors:
        return "\n".join((lines or output.splitlines())[-10:])
    start = errors[0]
    error = _with_excerpt(lines, start)
    if not lines[start].startswith(folder):
        # It surfaced in one of our headers. The line of theirs that led
        # there is named just before (g++) or just after (clang).
        theirs = [i for i, line in enumerate(lines) if line.startswith(folder)
                  and re.search("required from|requested here|note: ", line)]
        if theirs:
            nearest = min(theirs, key=lambda i: abs(i - start))
            error += _with_excerpt(lines, nearest)
    return "\n".join(line[:300] for line in error)


def first_warning(output: str, folder: str) -> str:
    lines = messages(output).splitlines()
    for i, line in enumerate(lines):
        if line.startswith(folder) and re.search(r": warning( C\d+)?: ", line):
            return "\n".join(["The code builds, but the compiler warns:",
                              *_with_excerpt(lines, i), ""])
    return ""


def _with_excerpt(lines: list[str], start: int) -> list[str]:
    end = start + 1
    while end < min(len(lines), start + 5) and lines[end].startswith(" "):
        end += 1
    return lines[start:end]
