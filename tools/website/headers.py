"""What each header declares at the terminal, for the workbench's includes.js.

The workbench has another C++ library, and a precompiled header besides. With
these lists it can still refuse a name whose #include is missing.
"""

import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from judge.web.toolchain import run
from website.settings import read, write

# A name is said to belong to the first of these that declares it.
STANDARD = """cstddef cstdint cstdlib cstdio cmath cassert type_traits compare
    utility limits numbers tuple array optional variant string_view string
    vector algorithm numeric stdexcept memory functional iterator span deque
    map set iostream""".split()

INCLUDE = re.compile(r"(?m)^#include <(.+)>")
UNDECLARED = re.compile(
    r"(?m)^probe:(\d+):.*(?:has not been declared|no member named)")


def standard_names(compiler: str) -> dict[str, list[str]]:
    """Asks for every word of the library in turn, with each header alone."""
    def ask(text: str, *flags: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            [compiler, "-std=c++20", "-x", "c++", *flags, "-"], input=text,
            text=True, capture_output=True, env={**os.environ, "LC_ALL": "C"})

    terse = (["-ferror-limit=0", "-fno-spell-checking"]
             if "clang" in run(compiler, "--version") else [])

    def declared(header: str) -> list[str]:
        include = f"#include <{header}>\n"
        text = ask(include, "-E", "-P").stdout
        words = sorted({*re.findall(r"\b[a-z]\w+", text)})
        probe = "".join(f"using std::{word};\n" for word in words)
        said = ask(f'{include}namespace std {{}}\n#line 1 "probe"\n{probe}',
                   "-fsyntax-only", *terse).stderr
        unknown = {int(line) for line in UNDECLARED.findall(said)}
        return [word for line, word in enumerate(words, 1)
                if line not in unknown]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(STANDARD, pool.map(declared, STANDARD)))


def our_includes(headers: dict[str, Path]) -> dict[str, list[str]]:
    """For each of our headers, all that it includes by any route."""
    def reached(first: str) -> list[str]:
        found = [first]
        for name in found:  # which grows
            if name in headers:
                found += [each for each in INCLUDE.findall(read(headers[name]))
                          if each not in found]
        return found[1:]

    return {name: reached(name) for name in headers}


def describe_headers(ours: dict[str, Path], compiler: str,
                     work: Path) -> dict[str, dict[str, list[str]]]:
    key = [STANDARD, run(compiler, "--version")]
    kept = work / "standard-names.json"
    if not kept.exists() or json.loads(read(kept))[0] != key:
        write(kept, json.dumps([key, standard_names(compiler)]))
    return {"declares": json.loads(read(kept))[1],
            "includes": our_includes(ours)}
