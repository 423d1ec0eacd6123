"""One page that plays a game, and needs nothing else.

The workbench fills in the same blank page, in sharing/page.js.
"""

import base64
import gzip
import html
import re

from curriculum import sources
from curriculum.places import ROOT

from ..rules import blanked, pattern
from .toolchain import ASSETS

# The site's player.
SCRIPTS = ["wasm", "game", "input", "pointer", "sight", "slow-shot", "player",
           "start"]


def blank_page() -> str:
    """With {{title}}, {{controls}} and {{game}} still to be filled in."""
    def read(path: str) -> str:
        return (ASSETS / path).read_text("utf-8")

    # The rest of site.js is for the site's own bar and menu.
    scripts = ["".join(read("js/site.js").partition("\n};\n")[:2]),
               *(read(f"js/{name}.js") for name in SCRIPTS),
               read("share/start.js")]
    licences = [ROOT / "LICENSE",
                *sorted(ASSETS.glob("workbench/licences/*.txt"))]
    return _filled(
        read("share/page.html"), styles=read("share/page.css"),
        scripts="\n".join(scripts), licences="".join(
            f"<pre>{html.escape(path.read_text('utf-8'))}</pre>"
            for path in licences))


def page(title: str, module: bytes, source: sources.Source) -> bytes:
    packed = base64.b64encode(gzip.compress(module, mtime=0)).decode()
    return _filled(blank_page(), title=html.escape(title), game=packed,
                   controls=controls(source)).encode(errors="replace")


def controls(source: sources.Source) -> str:
    """Attributes that tell the player which buttons the game has a use for,
    and whether a finger should be held like a button."""
    code = blanked("\n".join(sources.as_text(source).values()))
    actions = sorted({name for names in pattern("actions").findall(code)
                      for name in names if name})
    # It must be, for a game that aims with it and shoots as it lifts. A
    # serve that is only one of several keys, as for a jump, is no such sign.
    is_held = all(pattern(sign).search(code)
                  for sign in ("pointer", "release"))
    return (f'data-actions="{" ".join(actions).replace("_", "-")}"'
            + " data-pointer" * is_held)


def _filled(text: str, **values: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}",
                  lambda found: values.get(found[1], found[0]), text)
