"""Every slip that can be made in the lines that a step adds."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from curriculum import diffs, sources
from curriculum.lessons import Lesson

from . import cpp

Edit = tuple[str, int, int, str]  # kind, start, end, replacement


def _swaps(*pairs: tuple[str, str]) -> list[tuple[str, str]]:
    """Rules that write each of a pair in place of the other."""
    return [(re.escape(old) + (r"\b" if old[-1].isalpha() else ""), new)
            for a, b in pairs for old, new in ((a, b), (b, a))]


# A pattern, and what a beginner writes in its place.
RULES = {
    "sign": [*_swaps((" + ", " - "), (" += ", " -= "), ("++", "--")),
             (r"(?<=[ ({])-(?=[\w(])", ""), (r"std::abs(?=\()", "")],
    "axis": _swaps((".x", ".y"), ("->x", "->y"), (".left()", ".top()"),
                   (".right()", ".bottom()"), ("::horizontal", "::vertical"),
                   ("court_width", "court_height")),
    "comparison": [*_swaps((" < ", " > "), (" <= ", " >= "), (" == ", " != "),
                           (" &&", " ||")), (r"!(?=[\w(])", "")],
    "=+": [(r" ([-+])= ", r" =\1 "), (r"([-+])\1([^;()]+);", r"\2 =\1 1;")],
    "lost dt": [(r" [*/] dt\b", ""), (r"(?<!double )\bdt\b", "(1.0 / 60)")],
    "lost &": [(r"(?<![\w:<])(?<!const )([\w:<>]+)& (?=\w)", r"\1 "),
               (r"(?<![\w.])random(?=\.\w+\()", "pb::Random(random)")],
    "else if": [(r"(?<=\})(\s*\n *)if \(", r"\1else if ("),
                (r"\} else if \(", "} if (")],
    "min for max": _swaps(("std::min", "std::max")),
}
LIBRARY_COUNTS = ["size", "ssize", "hits", "hits_left", "points", "rally"]
OFF_BY_ONE = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


class Slip(NamedTuple):
    kind: str
    file: str
    start: int
    end: int
    text: str  # what stands in place of that span
    line: int
    function: cpp.Function | None
    name: str  # unique in its lesson, and unmoved by edits to other lines

    def applied(self, text: str, offset: int = 0) -> str:
        """`text` is the file's, from `offset` on."""
        return (text[:self.start - offset] + self.text
                + text[self.end - offset:])


def slips_of(lesson: Lesson) -> list[Slip]:
    before = {} if lesson.is_restart else lesson.previous_source()
    # A file that the learner is given whole has no slips of theirs.
    return slips_between(sources.as_text({**before, **lesson.given()}),
                         sources.as_text(lesson.source()))


def slips_between(before: sources.Text, after: sources.Text) -> list[Slip]:
    whole_numbers = {*LIBRARY_COUNTS, *re.findall(
        r"\b(?:int|size_t) (\w+)", "".join(map(cpp.masked, after.values())))}
    return [slip for file, text in after.items() for slip in
            _in_file(file, before.get(file, ""), text, whole_numbers)]


def _in_file(file: str, old: str, text: str,
             whole_numbers: set[str]) -> Iterator[Slip]:
    marks = [line[0] for line in diffs.marked_files([(old, text)])[0]
             if line[0] != "-"]
    code = cpp.masked(text)
    functions = cpp.functions(code)
    seen: Counter[str] = Counter()
    edits = [*_by_rule(code), *_off_by_one(code, whole_numbers),
             *_left_out(code, functions)]
    for kind, start, end, new in sorted(edits, key=lambda edit: edit[1:]):
        # An `else` belongs to the line of its `if`, which is its last.
        line = code.count("\n", 0, end if kind == "else if" else start) + 1
        function = next((f for f in functions if f.start <= start < f.end),
                        None)
        if marks[line - 1] != "+" or (kind == "lost &" and not function):
            continue
        shown = f"without {text[start:end]}" if kind == "left out" else (
            text[text.rfind("\n", 0, start) + 1:start] + new
            + text[end:text.index("\n", end)].partition(" //")[0])
        name = " ".join([f"{function.name if function else file}:",
                         *shown.split()])
        seen[name] += 1
        yield Slip(kind, file, start, end, new, line, function,
                   name + (f" #{seen[name]}" if seen[name] > 1 else ""))


def _by_rule(code: str) -> Iterator[Edit]:
    for kind, rules in RULES.items():
        for pattern, replacement in rules:
            for match in re.finditer(pattern, code):
                yield kind, *match.span(), match.expand(replacement)


def _off_by_one(code: str, whole_numbers: set[str]) -> Iterator[Edit]:
    """Between doubles, < and <= part only on a tie, when either will do."""
    for match in re.finditer(r"(\w+)[()]* ([<>]=?) (?=([\w.:]+))", code):
        if whole_numbers & {match[1], re.split(r"[.:]", match[3])[-1]}:
            yield "comparison", *match.span(2), OFF_BY_ONE[match[2]]


def _left_out(code: str, functions: list[cpp.Function]) -> Iterator[Edit]:
    for function in functions:
        for start, end in cpp.statements(code, function):
            # Without its last `return` a function has no meaning to judge.
            if not (code.startswith("return ", start)
                    and not code[end:function.end].strip("\n }")):
                yield "left out", start, end, ";"
