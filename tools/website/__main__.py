"""Builds the site. The `docs` target of the CMake build runs this."""

import argparse
import sys
from pathlib import Path

from curriculum import CourseError, places
from judge.web.toolchain import compile_modules, find_clang, is_stale
from website.build import build, require_replaceable
from website.doxygen import require_tools
from website.examples import example_games
from website.outline import Outline
from website.settings import ASSETS


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("website", description=__doc__)
    add = parser.add_argument
    add("--root", type=Path, default=places.ROOT, help="the repository")
    add("--build", type=Path, default=places.build(),
        help="the CMake build, which has the lessons' programs")
    add("--output", type=Path, default=places.ROOT / "build/site")
    add("--players", default="all",
        help="all, none, or lessons and workbench with commas between")
    add("--doxygen", default="doxygen", help="the program")
    add("--cmake", default="cmake", help="the program")
    add("--compiler", default="c++", help="the terminal's C++ compiler")
    add("--theme", default="", help="the folder of doxygen-awesome.css")
    add("--clone", default="", help="an address for git clone, to show")
    add("--check", action="store_true", help="only look for the tools")
    return parser.parse_args()


def players(outline: Outline, wanted: str, folder: Path,
            cmake: str) -> dict[str, Path]:
    """Compiles the modules that were asked for; gives each file by name."""
    if wanted == "none":
        return {}
    if not find_clang():
        print("note: Clang 19 or newer, with its wasm-ld, was not found, so "
              "the site has pictures in place of the players")
        return {}
    examples = example_games(outline.root)
    names = wanted.split(",") if wanted != "all" else examples + [
        lesson.slug for lesson in outline.lessons if lesson.is_played]
    targets = {"sweep": "sweep"}
    for name in filter("workbench".__ne__, names):
        if name in examples:
            targets[name] = name
            continue
        lesson = outline.lesson_named(name)
        if not lesson.is_played:
            raise CourseError(f"{lesson} cannot have a player")
        targets[lesson.slug] = lesson.program
    compile_modules(list(targets.values()), folder, cmake)
    return {name: folder / f"bin/{target}.wasm"
            for name, target in targets.items()}


def main() -> None:
    given = arguments()
    require_tools(given.doxygen)
    require_replaceable(given.output)
    if is_stale(ASSETS / "node_modules/.package-lock.json",
                ASSETS / "package-lock.json"):
        raise CourseError("the site needs its packages from npm. Run "
                          "`./course docs`, or `npm ci --prefix docs/site`.")
    if not given.check:
        outline = Outline(given.root.resolve())
        modules = players(outline, given.players,
                          given.build.resolve() / "docs/wasm", given.cmake)
        build(outline, modules, given)
        print(given.output.resolve() / "index.html")


if __name__ == "__main__":
    try:
        main()
    except (CourseError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
