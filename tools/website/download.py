"""The course itself, for the site to offer."""

import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from judge.web.toolchain import run
from website import code
from website.settings import template


def source_files(root: Path) -> list[str]:
    """What git tracks. Outside a clone, whatever it would not ignore."""
    with tempfile.TemporaryDirectory() as scratch:
        own, which = str(root / ".git"), "--cached"
        if not Path(own).exists():
            own, which = scratch, "--others"
            run("git", "init", "--bare", scratch)
        names = run("git", "-C", root, f"--git-dir={own}", "--work-tree=.",
                    "ls-files", "-z", which, "--exclude-standard")
    return sorted({n for n in names.split("\0") if (root / n).is_file()})


def offer_source(root: Path, site: Path, clone: str) -> str:
    """Writes the zip, and gives the words that lead to it."""
    names, path = source_files(root), site / "paddleball.zip"
    site.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in names:
            archive.write(root / name, f"paddleball/{name}")
    get = f"git clone {clone} paddleball" if clone else "unzip paddleball.zip"
    return template(
        "download", size=f"{path.stat().st_size / 1e6:.1f}",
        otherwise="Or clone it:" if clone else "Then, in a terminal:",
        commands=code.terminal(f"{get}\ncd paddleball\n./course run 1", False,
                               lambda _: ""))
