"""A learner's CMakeLists.txt: what it builds, tests and packs."""

from __future__ import annotations

import json
import re
import shutil
from collections import Counter
from pathlib import Path

from curriculum import sources
from judge.project.bench import Bench
from judge.project.build import GAME
from judge.project.checks import Unchecked, check, expect
from judge.project.planting import first_failure
from judge.project.window import Playing

CASE = re.compile(r'(?m)^\s*TEST_CASE\s*\(\s*"([^"\\]+)"')


@check(f"the project builds a program called {GAME}", "cmake")
def builds(bench: Bench) -> None:
    bench.program()


@check("that program is the game", "cmake", until="own-window")
def plays(bench: Bench) -> None:
    run = bench.run(bench.program(), "--headless", "--frames", "2", "--trace")
    expect(run.status == 0 and "frame," in run.output,
           f"`{GAME} --headless --frames 2 --trace` should print a trace.",
           printed=run.output)


def ctest_commands(bench: Bench) -> list[list[str]]:
    project = bench.project()
    bench.build_advice = "That came of building every target, tests and all."
    bench.once("everything", project.build)
    run = bench.run("ctest", "-C", "Release", "--show-only=json-v1",
                    cwd=project.folder)
    tests = json.loads(run.output)["tests"] if run.output[:1] == "{" else []
    return [each["command"] for each in tests if "command" in each]


def case_names(bench: Bench) -> list[tuple[str, str]]:
    """Each with its file. One that is commented out is no case."""
    return [(file, name) for file, text in bench.test_files().items()
            for name in CASE.findall(re.sub(r"(?s)/\*.*?\*/", "", text))]


@check("ctest runs every file of tests, and they pass", "cmake")
def ctest_passes(bench: Bench) -> None:
    commands = ctest_commands(bench)
    expect(commands and bench.test_files(), "ctest should find your tests.",
           "It finds none. That takes both enable_testing and add_test.")
    programs = b"".join(Path(name).read_bytes()
                        for name in {command[0] for command in commands})
    for file, name in case_names(bench):
        expect(name.encode() in programs, f"ctest should run {file}.",
               f'No program that it runs holds the test "{name}".')
    run = bench.run("ctest", "-C", "Release", "--output-on-failure",
                    cwd=bench.project().folder)
    expect(run.status == 0, "Every test should pass. This one fails:",
           first_failure(run))


@check("no file is compiled twice", "cmake")
def compiles_once(bench: Bench) -> None:
    path = bench.project().folder / "compile_commands.json"
    if not path.exists():
        raise Unchecked("Only Ninja and Make say what they compile.")
    counts = Counter(Path(each["file"])
                     for each in json.loads(path.read_bytes()))
    for name in bench.source:
        count = counts[bench.project().place / "source" / name]
        expect(count < 2, "What the game and the tests share should be in a "
               "library.", f"{name} is compiled {count} times.")


@check("each test case is a test of its own", "exercise-every-case")
def lists_every_case(bench: Bench) -> None:
    count, wanted = len(ctest_commands(bench)), len(case_names(bench))
    expect(count >= wanted, f"ctest should list {wanted} tests, one for each "
           "TEST_CASE.", f"It lists {count}.")


def pack(bench: Bench) -> tuple[str, Path]:
    """The archive's name, and the program in it, unpacked far from home."""
    def make() -> tuple[str, Path]:
        project, folder = bench.project(), bench.scratch()
        bench.program()
        expect(project.files("CPackConfig.cmake"),
               "CMakeLists.txt should include CPack.")
        run = bench.run("cpack", "-C", "Release", "-B", folder,
                        cwd=project.folder)
        archives = [*folder.glob("*.tar.gz"), *folder.glob("*.zip")]
        expect(run.status == 0 and archives, "cpack should make a .tar.gz or "
               "a .zip.", printed=run.output)
        friend = bench.scratch()
        shutil.unpack_archive(archives[0], friend)
        found = [path for name in (GAME, f"{GAME}.exe")
                 for path in friend.rglob(name) if path.is_file()]
        expect(found, f"{archives[0].name} should hold the program {GAME}.")
        found[0].chmod(0o755)  # Python does not unpack that from a zip.
        return archives[0].name, found[0]
    return bench.once("archive", make)


@check("the archive holds the game and its pictures, and no more", "shipping")
def packs(bench: Bench) -> None:
    archive, program = pack(bench)
    expect(re.search(r"\d\.\d", archive) and "0.1.1" not in archive,
           "The archive's name should have the project's own version in it.",
           f"It is {archive}.")
    beside = {path.name for path in program.parent.iterdir()}
    for name in "sprites.png", "font.png":
        expect(name in beside, f"{name} should be beside the program.",
               f"That folder of {archive} holds {', '.join(sorted(beside))}.")
    for name in sorted(beside):
        expect(Path(name).suffix not in {*sources.SUFFIXES, ".a", ".lib"}
               and Path(name).stem not in ("tests", "best"),
               f"A player has no use for {name}, which is in the archive.")


@check("the game runs where it is unpacked", "shipping")
def runs_unpacked(bench: Bench) -> None:
    game = Playing(bench, pack(bench)[1], cwd=bench.scratch())
    game.play(0.2)
    game.look().ball()


@check("--version says which archive the game is from",
       "exercise-which-version")
def says_its_version(bench: Bench) -> None:
    lists, changed = re.subn(r"(project\([^)]*VERSION\s+)[\d.]+", r"\g<1>7.31",
                             bench.text["CMakeLists.txt"])
    expect(changed, "project() should give a VERSION.")
    bench.source = {**bench.source, "CMakeLists.txt": lists.encode()}
    expect(any("--version" in text for text in bench.text.values()),
           "The program should look for the flag --version.")
    run = bench.run(bench.program(), "--version", DISPLAY="")
    expect(run.status == 0 and "7.31" in run.output,
           "With the project's version changed to 7.31, --version should "
           "print that number, and need no window.", printed=run.output)
