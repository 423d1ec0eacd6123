"""Colours code. Doxygen's own colouring cannot be used inside a diff."""

from __future__ import annotations

import re
from html import escape

KEYWORDS = """auto break case catch class const constexpr continue default
    delete do else enum explicit false for friend if inline namespace new
    noexcept nullptr operator private public return static static_assert
    static_cast struct switch template this throw true try typename using
    while""".split()
TYPES = "bool char double float int long unsigned void".split()

STRING = r'"(?:\\.|[^"\\\n])*"'
NUMBER = r"\b\d(?:[\w.']|(?<=e)-)*"
HASH_COMMENT = r"(?<!\S)#.*"

# For each language, a pattern for each CSS class. The first match wins.
RULES = {
    "cpp": {
        "comment": r"//.*|/\*[\s\S]*?\*/",
        "directive": r"^#\w+",
        "string": r'R"\([\s\S]*?\)"|(?<=#include )<.*>|'
                  r"'(?:\\.|[^'\\\n])'|" + STRING,
        "number": NUMBER,
        "keyword": rf"\b(?:{'|'.join(KEYWORDS)})\b",
        "type": rf"\b(?:{'|'.join(TYPES)}|[A-Z]\w*[a-z]\w*)\b",
        "call": r"\b\w+(?=\()"},
    "json": {
        "type": STRING + r"(?=\s*:)",
        "string": STRING,
        "number": NUMBER,
        "keyword": r"\b(?:true|false|null)\b"},
    "sh": {
        "comment": HASH_COMMENT,
        "string": STRING + r"|'[^'\n]*'",
        "call": r"^[\w./-]+",
        "type": r"(?<= )--?[a-zA-Z][\w-]*"},
    "cmake": {
        "comment": HASH_COMMENT,
        "string": STRING,
        "call": r"\b\w+(?=\()"},
}
PATTERNS = {
    language: re.compile("|".join(f"(?P<{kind}>{pattern})"
                                  for kind, pattern in rules.items()), re.M)
    for language, rules in RULES.items()}


def language_of(file: str) -> str:
    ending = "cmake" if file == "CMakeLists.txt" else file.rpartition(".")[2]
    return "cpp" if ending == "hpp" else ending


def highlight(text: str, language: str) -> list[str]:
    """Each line of `text` as HTML that is complete in itself."""
    html, done = "", 0
    pattern = PATTERNS.get(language)
    for token in pattern.finditer(text) if pattern else ():
        html += escape(text[done:token.start()], False)
        html += "\n".join(
            f'<span class="{token.lastgroup}">{escape(part, False)}</span>'
            for part in token[0].split("\n"))
        done = token.end()
    html += escape(text[done:], False)
    return html.removesuffix("\n").split("\n") if text else []
