"""The best rally, and the file that keeps it."""

from __future__ import annotations

import sys

from judge.project.bench import Bench
from judge.project.checks import check, expect
from judge.project.window import Playing, set_out

FILE = "best.txt"


def started_with(bench: Bench, content: bytes | None) -> Playing:
    files = {} if content is None else {FILE: content}
    return Playing(bench, set_out(bench, files), cwd=bench.scratch())


def footer(game: Playing) -> bytes:
    """The bottom of the court, where the best is written."""
    return b"".join(map(game.look().row, range(520, 600)))


def footer_of_a_first_game(bench: Bench) -> bytes:
    return bench.once("footer", lambda: footer(started_with(bench, None)))


def after_a_rally_of_one(game: Playing) -> str:
    """What the file then holds."""
    game.play(1, each=0.2)
    game.close()
    path = game.folder / FILE
    return path.read_text("latin-1").strip() if path.is_file() else "nothing"


@check("the first game saves its best, without complaint", "high-score")
def saves(bench: Bench) -> None:
    game = started_with(bench, None)
    saved = after_a_rally_of_one(game)
    expect(saved == "1", f"After one return, {FILE} should be beside the "
           "program, and hold 1.", f"It holds {saved[:20] or 'nothing'}.")
    expect(FILE not in game.puppet.printed, "A file that has never been "
           "written needs no message.", printed=game.puppet.printed)


@check("a new best replaces the one in hand", "high-score")
def updates_the_best(bench: Bench) -> None:
    footers = []
    for best in b"0", b"1":
        game = started_with(bench, best)
        game.play(1, each=0.2)
        footers.append(footer(game))
    expect(footers[0] == footers[1], "After a rally of 1, the best on the "
           "screen should be 1, whether it began as 0 or as 1.",
           "The two differed. As well as saving a new best, remember it.")


@check("a better rally from before is shown, and kept", "high-score")
def remembers(bench: Bench) -> None:
    game = started_with(bench, b"27\n")
    expect(footer(game) != footer_of_a_first_game(bench),
           "The best should be written below y = 520.",
           f"With 27 in {FILE}, that strip looks as it does with no file.")
    saved = after_a_rally_of_one(game)
    expect(saved == "27", "A rally of 1 should leave a best of 27 alone.",
           f"{FILE} now holds {saved[:20] or 'nothing'}.")
    expect(FILE not in game.puppet.printed, "A good file needs no message.",
           printed=game.puppet.printed)


@check("a damaged file gets a message, and a best of 0", "high-score")
def survives_damage(bench: Bench) -> None:
    for content in "", "12 monkeys", "-3", "99999999999999999999":
        game = started_with(bench, content.encode())
        when = f'If {FILE} holds "{content}",'
        expect(footer(game) == footer_of_a_first_game(bench),
               f"{when} the best should be 0.")
        expect(FILE in game.puppet.printed, f"{when} the game should print a "
               "message on std::cerr that names the file.",
               printed=game.puppet.printed)


@check("a damaged file is set aside", "exercise-keep-the-evidence")
def keeps_a_damaged_file(bench: Bench) -> None:
    game = started_with(bench, b"27 monkeys")
    saved, kept = after_a_rally_of_one(game), game.folder / f"{FILE}.damaged"
    expect(kept.is_file() and kept.read_bytes() == b"27 monkeys",
           f"What a damaged {FILE} held should end up in {kept.name}.")
    expect(saved == "1", "The new best should still be saved.")


@check("a save that fails says so, and spoils nothing", "safe-saving")
def survives_a_full_disk(bench: Bench) -> None:
    game = started_with(bench, b"0\n")
    if sys.platform == "linux":  # as it is, if the game is playing
        import resource
        resource.prlimit(game.puppet.process.pid, resource.RLIMIT_FSIZE,
                         (0, 0))
    before = {path.name for path in game.folder.iterdir()}
    saved = after_a_rally_of_one(game)
    expect(saved == "0", f"On a full disk, {FILE} should keep the 0 that it "
           "held.", f"It now holds {saved[:20] or 'nothing'}.")
    expect(FILE in game.puppet.printed, "The game should print a message on "
           "std::cerr that names the file.", printed=game.puppet.printed)
    litter = {path.name for path in game.folder.iterdir()} - before
    expect(not litter, "A save that fails should leave nothing behind.",
           f"It left {', '.join(sorted(litter))}.")


@check("a better score from another window is kept", "exercise-two-windows")
def respects_another_game(bench: Bench) -> None:
    game = started_with(bench, b"0\n")
    (game.folder / FILE).write_text("9\n")
    saved = after_a_rally_of_one(game)
    expect(saved == "9", "If another game saves 9 while this one is running, "
           "a rally of 1 should not replace it.",
           f"{FILE} holds {saved[:20]}.")
    expect(after_a_rally_of_one(started_with(bench, b"0\n")) == "1",
           "A true best should still be saved.")
