"""The games in docs/examples. On the site, a picture of one plays it."""

from __future__ import annotations

import re
from pathlib import Path

from website.media import Media
from website.settings import template

PICTURE = re.compile(r'<p>(<img) class="picture"'
                     r'( src="pictures/docs/pictures/([\w-]+)\.svg".*?>)</p>')


def example_games(root: Path) -> list[str]:
    """The name of each one's program, which is also that of its module."""
    return [f"example-{main.parent.name}"
            for main in sorted(root.glob("docs/examples/*/main.cpp"))]


def with_example_games(html: str, media: Media) -> str:
    """Turns docs/pictures/NAME.svg into a player, if NAME has a module."""
    def player(picture: re.Match[str]) -> str:
        module = f"example-{picture[3]}"
        if module not in media.sizes:
            return picture[0]
        return template("example", module=module,
                        poster=picture[1] + picture[2],
                        title=picture[3].replace("-", " "),
                        size=round(media.sizes[module] / 1000))

    return PICTURE.sub(player, html)
