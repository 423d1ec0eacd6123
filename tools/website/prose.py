"""A page of Markdown as HTML, read as a code host reads it."""

import re
from collections import Counter
from collections.abc import Callable
from html import escape, unescape
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from curriculum.fences import Block, caption
from website.code import unbroken
from website.links import Links

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
KEPT = re.compile(r"</?(?:details(?: open)?|summary|kbd|sub|sup|br|b|i|em"
                  r'|strong|code|a(?: id="[\w-]+")?) ?/?>')
TABLE = {"table_open": '<div class="scrolls"><table class="markdownTable">',
         "table_close": "</table></div>"}


def text_of(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def heading(html: str, anchor: str, level: int = 2) -> str:
    return (f'<h{level} id="{anchor}">{html}<a class="permalink" href='
            f'"#{anchor}" aria-label="Link to this section"></a></h{level}>\n')


def become(token: Token, html: str) -> None:
    token.type, token.content = "html_inline", html


def harmless(html: str) -> str:
    """Drops comments, and shows any tag that we do not keep as text."""
    return re.sub(r"<[^<>]*>?",
                  lambda tag: tag[0] if KEPT.match(tag[0]) else escape(tag[0]),
                  re.sub(r"(?s)<!--.*?-->", "", html))


def render(page: str, origin: Path, links: Links,
           show: Callable[[Block], str]) -> str:
    """Links start from the file `origin`, and `show` draws each fence."""
    tokens = MARKDOWN.parse(re.sub(r"\A# .*", "", page))
    seen: Counter[str] = Counter()
    for token in tokens:
        for each in (token, *(token.children or [])):
            _mend(each, origin, links)
    for at, token in enumerate(tokens):
        if token.type == "fence" and token.map:
            line, language = token.map[0] + 1, [*token.info.split(), ""][0]
            if file := caption(page.split("\n"), line):
                become(tokens[at - 2], "")
                tokens[at - 3].hidden = tokens[at - 1].hidden = True
            become(token, show(Block(language, file, line, "", token.content)))
        elif token.type == "heading_open":
            words = _html([tokens[at + 1]])
            name = re.sub(r"[^\w\- ]", "", text_of(words).lower())
            anchor = f"{name} {seen[name] or ''}".strip().replace(" ", "-")
            seen[name] += 1
            become(token, heading(words, anchor, max(int(token.tag[1]), 2)))
            become(tokens[at + 1], "")
            become(tokens[at + 2], "")
    return _html(tokens)


def _html(tokens: list[Token]) -> str:
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def _mend(token: Token, origin: Path, links: Links) -> None:
    if token.type in ("html_block", "html_inline"):
        token.content = harmless(token.content)
    elif token.type == "code_inline":
        become(token, f"<code>{unbroken(escape(token.content))}</code>")
    elif token.type in TABLE:
        become(token, TABLE[token.type])
    elif token.type == "link_open":
        if address := links.resolve(str(token.attrs.pop("href")), origin):
            token.attrs["href"] = address
    elif token.type == "image":
        alt = escape(text_of(MARKDOWN.renderInline(token.content)))
        address = links.resolve(str(token.attrs["src"]), origin)
        # The site asks no other server for anything.
        become(token, f'<img class="picture" src="{address}" alt="{alt}">'
               if address and "//" not in address else f"<em>{alt}</em>")
