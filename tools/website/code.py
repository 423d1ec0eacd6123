"""Listings, terminal sessions and diffs, as HTML."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from html import escape
from typing import Any

from pygments import lexers  # type: ignore[import]

# The class for each family of Pygments' tokens. The first that fits wins.
COLOURS = {
    "Comment.PreprocFile": "string", "Comment.Preproc": "keyword",
    "Comment": "comment", "Keyword.Type": "type", "Keyword": "keyword",
    "Literal.String": "string", "Literal.Number": "number", "Name.Tag": "type",
    "Name.Builtin": "keyword", "Generic.Inserted": "string",
    "Generic.Deleted": "keyword"}
HYPHENATED = re.compile(
    r"<[^>]*>|(?<![\w-])((?=\w*-+\w)[\w-]{1,28})(?![\w-])")


def colour_of(token: str, word: str, after: str) -> str:
    """A lexer cannot know our types and calls, but their spelling tells."""
    if token in ("Name", "Name.Class", "Name.Function", "Text"):
        if re.match(r"[A-Z]\w*[a-z]|--?[a-z]", word):
            return "type"
        return "call" if after == "(" and word.isidentifier() else ""
    return next((COLOURS[k] for k in COLOURS if token.startswith(k)), "")


@cache
def lexer_for(language: str) -> Any:
    return (lexers.find_lexer_class_for_filename(
        language if "." in language else f"a.{language}")
        or lexers.find_lexer_class_by_name("text"))()


@cache
def highlight(text: str, language: str) -> list[str]:
    """Each line of `text` as HTML. `language` is a file's name or ending."""
    html, text = "", text.removesuffix("\n") + "\n" * bool(text)
    for at, token, word in lexer_for(language).get_tokens_unprocessed(text):
        colour = colour_of(".".join(token), word, text[at + len(word):][:1])
        html += "\n".join(
            f'<span class="{colour}">{part}</span>' if colour and part
            else part for part in escape(word, False).split("\n"))
    return html.split("\n")[:-1]


def unbroken(html: str) -> str:
    """No line breaks at a hyphen, unless that word is too long for one."""
    return HYPHENATED.sub(lambda found: found[0] if not found[1] else
                          f'<span class="unbroken">{found[1]}</span>', html)


def row(html: str, kind: str = "row", anchor: str = "") -> str:
    named = f' id="{anchor}"' if anchor else ""
    return f'<span class="{kind}"{named}>{html}\n</span>'


def panel(rows: Iterable[str], kind: str, caption: str = "") -> str:
    caption = caption and f"<figcaption>{caption}</figcaption>"
    code = f"<pre><code>{body}</code></pre>" if (body := "".join(rows)) else ""
    return f'<figure class="listing {kind}">{caption}{code}</figure>'


def listing(text: str, language: str, file: str = "") -> str:
    return panel(map(row, highlight(text, language)), "plain", escape(file))


def whole_file(text: str, file: str, anchors: bool = False) -> str:
    return panel((row(html, anchor=f"L{n}" * anchors) for n, html
                  in enumerate(highlight(text, file), 1)), "numbered")


def terminal(text: str, has_output: bool,
             button_for: Callable[[str], str]) -> str:
    """Commands, each followed by whatever `button_for` makes of it."""
    rows = []
    # A command that is continued with a backslash stays one row.
    for line in re.split(r"(?<!\\)\n", text.removesuffix("\n")):
        if has_output and not line.startswith("$ "):
            rows.append(row(escape(line, False), "row output"))
            continue
        command = line.removeprefix("$ ")
        html = (unbroken("\n".join(highlight(command, "sh")))
                + button_for(command))
        is_command = command.strip() and not command.startswith("#")
        rows.append(row(html, "row command" if is_command else "row"))
    return panel(rows, "terminal")


def fold(summary: str, body: str, anchor: str = "", kind: str = "file") -> str:
    named = f' id="{anchor}"' if anchor else ""
    return (f'<details class="{kind}"{named}><summary>{summary}</summary>'
            f"{body}</details>")
