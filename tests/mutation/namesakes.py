"""The names that the checks use, and code of a learner's that uses them."""

from __future__ import annotations

import re
from functools import cache

from curriculum.places import ROOT

from . import cpp

FOLDERS = "tests/lessons", "tests/exercises", "tools/judge/game"
TYPE = re.compile(r"(?m)^(?:struct|class|enum class) (\w+) \{")
FUNCTION = re.compile(r"(?m)^(?:inline )?(?!auto|template|operator)"
                      r"((?:const )?[\w:<>]+[&*]?) ([a-z]\w+)\(([^(){}]*)\)")


@cache
def declared() -> tuple[list[str], dict[str, str]]:
    """Their types; and their functions, each with how it is declared."""
    code = "\n".join(cpp.masked(path.read_text("utf-8")) for folder in FOLDERS
                     for path in sorted((ROOT / folder).rglob("*.?pp")))
    types = sorted(set(TYPE.findall(code)))
    functions = {}
    for result, name, parameters in FUNCTION.findall(code):
        heading = f"{result} {name}({re.sub(r' =[^,]*', '', parameters)})"
        used = set(re.findall(r"(?<![\w:])[A-Z]\w*", heading))
        if used <= {*types, "Vec2"} and "Catch" not in heading:
            functions[name] = heading
    return types, functions


def defining_all(but: set[str]) -> str:
    """A file in which each has another meaning. If the linker gives a check
    one of these in place of its own, the program crashes."""
    types, functions = declared()
    ours = [name for name in types if name not in but]
    return "\n".join([
        *(f"#include <{header}>" for header in (
            "paddleball/app.hpp", "paddleball/app/options.hpp",
            "paddleball/core.hpp", "paddleball/core/sound.hpp",
            "paddleball/core/frame.hpp", "cstdlib", "filesystem", "functional",
            "map", "set")),
        "using pb::Vec2;",
        *(f"struct {name};" for name in types if name in but),
        *(f"struct {name} {{ std::string who; ~{name}() {{ abort(); }} }};\n"
          f"void keep(std::vector<{name}>& all) {{ all.resize(2); }}"
          for name in ours),
        *(f"{heading} {{ abort(); }}" for name, heading in functions.items()
          if not but & {name, *types} & {*re.findall(r"\w+", heading)}), ""])
