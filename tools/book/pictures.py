"""The game pictures: drawn by the lessons themselves, from recorded flags."""

from __future__ import annotations

import json
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from book.markdown import PageError
from book.pages import Page, build_folder

IMAGE = re.compile(r"!\[([^\]]*)\]\(([^)\s]+)\)")


def recorded(page: Page) -> dict[str, str]:
    """Each picture's file name, with the flags that draw it."""
    flags = {}
    if (path := page.folder / "flaw.json").exists():
        flaw = json.loads(path.read_text("utf-8"))
        zoom = f" --zoom {flaw['zoom']}" if "zoom" in flaw else ""
        flags["flaw.svg"] = flaw["flags"] + zoom
        if "against" in flaw:
            flags["flaw-against.svg"] = flaw["against"] + zoom
    if (path := page.folder / "pictures.json").exists():
        flags.update(json.loads(path.read_text("utf-8")))
    return flags


def draw(page: Page, flags: str) -> bytes:
    program = build_folder() / "bin" / f"lesson-{page.folder.name}"
    with tempfile.TemporaryDirectory() as scratch:
        picture = Path(scratch) / "picture.svg"
        run = subprocess.run(
            [program, "--headless", *shlex.split(flags), "--picture", picture],
            cwd=page.folder, capture_output=True, text=True)
        if run.returncode != 0:
            raise PageError(f"`{flags}` drew nothing: {run.stderr.strip()}")
        return picture.read_bytes()


def redraw(page: Page) -> None:
    for name, flags in recorded(page).items():
        (page.folder / name).write_bytes(draw(page, flags))


def verify(page: Page) -> None:
    for name, flags in recorded(page).items():
        path = page.folder / name
        if not path.exists() or path.read_bytes() != draw(page, flags):
            raise PageError(f"{name} is stale: run `python3 tools/book "
                            f"refresh {page.folder.name[:2]}`")
    images = IMAGE.findall(page.text)
    if not images:
        raise PageError("the page has no picture")
    for alt, target in images:
        if len(alt.split()) < 4:
            raise PageError(f"{target} needs alt text that describes it")
        if not (page.folder / target).exists():
            raise PageError(f"{target} does not exist")
