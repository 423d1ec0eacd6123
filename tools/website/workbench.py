"""workbench.html, and all that it downloads. docs/workbench.md describes it.
"""

import hashlib
import json
import re
import shutil
from argparse import Namespace
from pathlib import Path

from judge.web.toolchain import run
from website.frame import Frame
from website.kit import SOURCE, make_packs
from website.outline import Page
from website.settings import read, template, write
from website.tasks import lessons_pack
from website.ways_in import ADDRESS

PAGE = Page(ADDRESS, "The workbench")


class Folder:
    """The site's workbench/. A name there changes whenever its file does, so
    no browser can mix the files of two builds."""

    def __init__(self, html: Path) -> None:
        self.html = html

    def add(self, name: str, content: bytes) -> dict[str, object]:
        digest = hashlib.sha256(content).hexdigest()
        address = "workbench/" + name.replace(".", f"-{digest[:12]}.")
        (self.html / "workbench").mkdir(exist_ok=True)
        (self.html / address).write_bytes(content)
        return {"address": address, "size": len(content), "digest": digest}

    def copy(self, path: Path) -> str:
        return str(self.add(path.name, path.read_bytes())["address"])


def write_offline_worker(html: Path, script: Path, own: list[str]) -> None:
    """It keeps the page, and all that the page loads as it opens."""
    loaded = re.findall(r'<(?:script|link|img)[^>]* (?:src|href)="([^"]+)"',
                        read(html / PAGE.address))
    sheets = [path.relative_to(html).as_posix()
              for pattern in ("*.css", "css/*.css")
              for path in html.glob(pattern)]
    files = sorted({PAGE.address, *loaded, *sheets, *own})
    version = hashlib.sha256(
        b"".join((html / file).read_bytes() for file in files)).hexdigest()
    shell = json.dumps({"version": version, "files": files})
    write(html / "workbench-offline.js",
          f"self.shell = {shell};\n{read(script)}")


def add_workbench(html: Path, frame: Frame, given: Namespace) -> None:
    """`html` is the site, with every other page finished."""
    work, folder = given.build.resolve() / "docs", Folder(html)
    bundles = work / "workbench/bundles"
    run("node", SOURCE / "build/bundle.mjs", bundles)
    packs = make_packs(frame.outline.root, work, given.cmake, given.compiler)
    lessons = folder.add("lessons.zip",
                         lessons_pack(frame.outline, html, work / "xml"))
    workers = {name: folder.copy(bundles / f"{name}-worker.js")
               for name in ("compiler", "program")}
    manifest = {"lessons": lessons, "workers": workers, "packs": {
        name: folder.add(f"{name}.zip", pack) for name, pack in packs.items()}}
    write(html / PAGE.address, frame.around(PAGE, template(
        "workbench", manifest=json.dumps(manifest),
        script=folder.copy(bundles / "page.js"),
        styles=folder.copy(bundles / "page.css"))))
    shutil.copy(bundles / "licences.txt", html / "workbench")
    write_offline_worker(html, bundles / "offline.js",
                         [str(lessons["address"]), *workers.values()])


def add_apology(html: Path, frame: Frame) -> None:
    write(html / PAGE.address, frame.around(PAGE, (
        '<p class="notice">This copy of the site was built without the '
        'workbench. <a href="manual-site.html">The manual</a> says what it '
        "needs.</p>")))
