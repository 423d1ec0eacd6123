"""The stages of a build, in order."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from website.api import SECTION, Api
from website.doxygen import run_doxygen
from website.frame import Frame
from website.links import Links
from website.markdown import text_of
from website.media import Media
from website.outline import Outline, Page
from website.own_pages import compare_data
from website.search import Entry, page_entries, search_data
from website.settings import ASSETS, SiteError, read, write
from website.stage import stage_pages
from website.stash import Stash
from website.widgets import Widgets

MARKER = ".paddleball-site"


def require_replaceable(output: Path) -> None:
    if output.exists() and not (output / MARKER).exists() and (
            not output.is_dir() or any(output.iterdir())):
        raise SiteError(f"{output} holds something other than the site; "
                        "move it, or choose another folder")


def finish_pages(pages: list[Page], outline: Outline, stash: Stash,
                 work: Path) -> None:
    html = work / "html"
    api = Api(work / "xml")
    frame = Frame(outline, api, html)
    ours = {page.address: page for page in pages}
    entries: list[Entry] = []
    wanted = [html / page.address for page in pages + api.pages]
    for path in wanted:  # which grows, as links to Doxygen's pages turn up
        body = frame.tidy(stash.restore(read(path)))
        heading = re.search(r"(?s)<h1>(.*?)</h1>", body)
        page = ours.get(path.name) or Page(
            path.name, text_of(heading[1]) if heading else SECTION, SECTION)
        write(path, frame.around(page, body))
        if page in outline.pages:
            entries += page_entries(page, body)
        for link in re.findall(r'href="([\w~-]+\.html)', body):
            if html / link not in wanted:
                wanted.append(html / link)
    for path in html.glob("*.*"):
        if path not in wanted and path.suffix not in (".css", ".png", ".svg"):
            path.unlink()  # Doxygen's scripts, and indexes that nothing uses
    write(html / "js/search-index.js", search_data(entries, api))


def copy_assets(html: Path, links: Links, theme: Path | None) -> None:
    for folder in ("css", "js"):
        shutil.copytree(ASSETS / folder, html / folder, dirs_exist_ok=True)
    shutil.copy(ASSETS / "icon.svg", html)
    write(html / "doxygen-awesome.css",
          read(theme or ASSETS / "css/no-theme.css"))
    for address, path in links.pictures.items():
        (html / address).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, html / address)
    write(html / MARKER, "Building the site replaces this whole folder.\n")


def build(outline: Outline, modules: dict[str, Path], *, programs: Path,
          work: Path, output: Path, doxygen: str,
          theme: Path | None) -> list[str]:
    """Replaces `output` once all has gone well. Returns any warnings."""
    for folder in ("pages", "html", "xml"):
        shutil.rmtree(work / folder, ignore_errors=True)
    html = work / "html"
    media, links, stash = Media(html, programs), Links(outline), Stash()
    for name, module in modules.items():
        media.add_module(name, module)

    pages = stage_pages(work / "pages", Widgets(outline, media), links, stash)
    run_doxygen(doxygen, outline.root, work)
    finish_pages(pages, outline, stash, work)
    write(html / "js/sources.js", compare_data(outline.lessons))
    copy_assets(html, links, theme)

    warnings = links.missing + [
        f"{lesson.folder.name} has no README.md"
        for lesson in outline.lessons if not lesson.readme.exists()]
    write(work / "warnings.txt", "".join(f"{line}\n" for line in warnings))
    require_replaceable(output)
    shutil.rmtree(output, ignore_errors=True)
    output.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(html, output)
    return warnings
