"""Other ways to write a right answer, none of which changes its play."""

from __future__ import annotations

import random
import re
from collections.abc import Callable

from curriculum.sources import Text, is_unit

from . import cpp, namesakes

INCLUDE = re.compile(r'(?m)^#include "(.*)"')
MEMBER = re.compile(r"(?m)^    ((?:int|double|bool) \w+ = [^;{}]*;).*\n")


def _words(text: Text) -> set[str]:
    return set(re.findall(r"\w+", cpp.masked("\n".join(text.values()))))


def _in_code(text: Text, pattern: str,
             change: Callable[[re.Match[str]], str]) -> Text:
    """Leaves comments, strings and directives alone."""
    either = re.compile(f"{cpp.NOT_CODE.pattern}|(?P<code>{pattern})")
    return {file: either.sub(lambda m: change(m) if m["code"] else m[0], code)
            for file, code in text.items()}


def renamed(text: Text, chance: random.Random) -> Text:
    """Its types and functions take the checks' names, and one more file takes
    all the rest."""
    code, taken = cpp.masked("\n".join(text.values())), _words(text)
    names: dict[str, str] = {}
    for theirs, ours in zip(
            [namesakes.TYPE.findall(code),
             [found[1] for found in namesakes.FUNCTION.findall(code)]],
            namesakes.declared()):
        free = sorted(set(ours) - taken)
        # A name that the library has too, or a member, is not theirs alone.
        own = sorted({name for name in theirs if name != "main"
                      and not re.search(rf"(\.|->|::){name}\b", code)})
        names.update(zip(own, chance.sample(free, min(len(own), len(free)))))
    text = _in_code(text, r"\w+", lambda word: names.get(word[0], word[0]))
    return {**text, "namesakes.cpp": namesakes.defining_all(_words(text))}


def one_file(text: Text, chance: random.Random) -> Text:
    seen: set[str] = set()

    def pasted(name: str) -> str:
        if name in seen:
            return ""
        seen.add(name)
        return INCLUDE.sub(lambda found: pasted(found[1]),
                           text[name].replace("#pragma once", ""))
    return {"main.cpp": "".join(map(pasted, filter(is_unit, text)))}


def many_files(text: Text, chance: random.Random) -> Text:
    """Game's functions go into three files, and the rest into a header."""
    rest = text.get("game.cpp", "")
    files: Text = {}
    for each in reversed(cpp.functions(cpp.masked(rest))):
        whole = rest[each.start:each.end + 1]
        if each.name.startswith("Game::"):
            name = f"part {chance.randrange(3)}.cpp"
            files[name] = files.get(name, '#include "rest.hpp"\n') + whole
            whole = ""
        elif re.match(r"(?!inline|constexpr|static|template)\w", whole):
            whole = f"inline {whole}"
        rest = rest[:each.start] + whole + rest[each.end + 1:]
    others = {name: code for name, code in text.items() if name != "game.cpp"}
    return {**others, **files, "rest.hpp": rest} if files else text


def other_folders(text: Text, chance: random.Random) -> Text:
    """With other endings, and found as an editor's own settings find them."""
    return {f"src/{name[:-4]}.cc" if is_unit(name)
            else f"include/My Game/{name[:-4].title()}.h":
            INCLUDE.sub(lambda found: f'#include "{found[1][:-4]}.h"', code)
            for name, code in text.items()}


def global_settings(text: Text, chance: random.Random) -> Text:
    """Its constants become variables, which nothing changes."""
    return {name: re.sub(r"(?m)^(?:inline )?constexpr (double|[\w:]*[A-Z]\w+)"
                         r"( \w+ ?[={])", r"inline \1\2", code)
            for name, code in text.items()}


def global_state(text: Text, chance: random.Random) -> Text:
    """One or two of Game's numbers move to file scope."""
    def moved(game: re.Match[str]) -> str:
        members = list(MEMBER.finditer(game[0]))
        above, inside = "", game[0]
        for member in chance.sample(members, min(2, len(members))):
            above += f"inline {member[1]}\n"
            inside = inside.replace(member[0], "")
        return above + inside
    return {name: re.sub(r"(?ms)^(struct|class) Game \{.*?^\};", moved, code)
            for name, code in text.items()}


def using_std(text: Text, chance: random.Random) -> Text:
    """Where the answer has a name of its own, std:: must stay."""
    own = set(re.findall(r"(?<![\w:])\w+", cpp.masked("".join(text.values()))))
    bare = _in_code(text, r"\bstd::(?P<name>\w+)",
                    lambda m: m[0] if m["name"] in own else m["name"])
    return {name: "#include <cmath>\nusing namespace std;\n" + code
            for name, code in bare.items()}


def pasted(text: Text, chance: random.Random) -> Text:
    """From a web page into Notepad."""
    copied = _in_code(text, "[ ;]", lambda found: chance.choice(
        [" ", "\u00a0", "\u2009"] if found[0] == " " else [";", ";\u200b"]))
    return {name: "\ufeff" + code.replace("\n", "\r\n")
            for name, code in copied.items()}


REWRITES = [renamed, one_file, many_files, other_folders, global_settings,
            global_state, using_std, pasted]
