"""The stages of a build, in order."""

import shutil
import sys
from argparse import Namespace
from pathlib import Path

from curriculum import CourseError
from website.api import Api
from website.api_pages import api_pages
from website.causes import PAGE as CAUSES
from website.causes import causes_page
from website.compare import write_comparisons
from website.course_pages import prose_page
from website.download import offer_source
from website.doxygen import find_theme, run_doxygen
from website.frame import Frame
from website.links import Links
from website.media import Media
from website.outline import Outline, Page
from website.own_pages import file_page, front_page
from website.search import search_data
from website.settings import ASSETS, read, template, write
from website.widgets import Widgets
from website.workbench import add_apology, add_workbench

MARKER = ".paddleball-site"
FRONT = Page("index.html", "Build Pong and Breakout in C++")
COMPARE = Page("compare.html", "Compare two lessons")


def require_replaceable(output: Path) -> None:
    if output.exists() and not (output / MARKER).exists() and (
            not output.is_dir() or any(output.iterdir())):
        raise CourseError(f"{output} holds something other than the site; "
                          "move it, or choose another folder")


def our_pages(outline: Outline, links: Links, widgets: Widgets,
              offer: str) -> dict[Page, str]:
    bodies = {FRONT: front_page(outline, widgets, offer),
              COMPARE: template("compare"), CAUSES: causes_page()}
    for line in read(outline.root / "docs/site/published.txt").splitlines():
        path, *moved = map(outline.root.joinpath, line.split())
        links.address_of(path)
        links.moved[path] = moved
    for address, section in outline.choices["joined"].items():
        bodies[Page(address, "Moved")] = template("joined", section=section)
    # The second list grows as links to further files turn up.
    for group in (outline.pages, links.extra_pages):
        for page in group:
            assert page.source
            bodies[page] = (prose_page(page, page.source, links, widgets)
                            if page.source.suffix == ".md"
                            else file_page(page.source, links))
            if page.address == "manual-getting-started.html":
                bodies[page] = bodies[page].replace("<h2 ", f"{offer}<h2 ", 1)
    return bodies


def copy_assets(html: Path, api: Path, links: Links, theme: Path) -> None:
    for folder in ("css", "js"):
        shutil.copytree(ASSETS / folder, html / folder, dirs_exist_ok=True)
    for path in (ASSETS / "icon.svg", *api.glob("*.*")):
        if path.suffix in (".css", ".png", ".svg"):
            shutil.copy(path, html)
    library = ASSETS / "node_modules/minisearch"
    write(html / "js/minisearch.js", f"/*\n{read(library / 'LICENSE.txt')}*/\n"
          + read(library / "dist/umd/index.js").partition("//# source")[0])
    shutil.copy(theme, html / "doxygen-awesome.css")
    for address, path in links.pictures.items():
        (html / address).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, html / address)
    write(html / MARKER, "Building the site replaces this whole folder.\n")


def build(outline: Outline, modules: dict[str, Path],
          given: Namespace) -> None:
    """Replaces the output once all has gone well."""
    work, output = given.build.resolve() / "docs", given.output.resolve()
    for folder in ("api", "html", "xml"):
        shutil.rmtree(work / folder, ignore_errors=True)
    html = work / "html"
    media, links = Media(html, given.build / "bin"), Links(outline)
    for name, module in modules.items():
        media.add_module(name, module)

    run_doxygen(given.doxygen, outline.root, work)
    frame = Frame(outline, Api(work / "xml"))
    offer = offer_source(outline.root, html, given.clone)
    bodies = {**our_pages(outline, links, Widgets(outline, media), offer),
              **api_pages(work / "api", outline, frame.api)}
    for page, body in bodies.items():
        write(html / page.address, frame.around(page, body))
    write(html / "js/search-index.js", search_data(outline, bodies, frame.api))
    write_comparisons(outline.lessons, html)
    copy_assets(html, work / "api", links, find_theme(given.theme))
    if modules and {"all", "workbench"} & {*given.players.split(",")}:
        add_workbench(html, frame, given)
    else:
        add_apology(html, frame)

    warnings = links.missing + [
        f"{lesson.folder.name} has no README.md"
        for lesson in outline.lessons if not lesson.page.exists()]
    report = "".join(f"warning: {line}\n" for line in warnings)
    write(work / "warnings.txt", report)
    sys.stderr.write(report)
    require_replaceable(output)
    shutil.rmtree(output, ignore_errors=True)
    output.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(html, output)
