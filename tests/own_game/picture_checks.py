"""Pictures, and finding their files.

A check gives the game another picture of the same size, to see what it cuts
from where.
"""

from __future__ import annotations

from pathlib import Path

from judge.project.bench import Bench
from judge.project.checks import check, expect
from judge.project.picture import Colour, Picture, painted
from judge.project.window import Playing, set_out

SOLID = (255, 255, 255, 255)

# Each cell's columns in one strong colour, so that a tint leaves its zeros.
BALL, PADDLE, BRICK = (255, 0, 0), (0, 255, 0), (255, 255, 0)
PLATED, COURT = (255, 0, 255), (0, 0, 255)
STRIPES = painted(984, 608, lambda _: [
    ((*colour, 255), width) for colour, width in
    [(BALL, 40), (PADDLE, 40), (BRICK, 48), (PLATED, 48), (COURT, 808)]])


def expect_cell(seen: Picture, name: str, cell: Colour, x: int,
                y: int) -> None:
    # A tint with no blue makes the plated cell pure red, like the ball's.
    lit = tuple(255 * (part > 0) for part in seen.at(x, y))
    expect(lit == cell, f"At ({x}, {y}) the game should draw the {name}'s "
           "cell of sprites.png.",
           "Given a sheet with other colours in it, the game did not show "
           "that cell's colour there.")


@check("each piece is cut from its cell of sprites.png", "sprites")
def uses_the_sheet(bench: Bench) -> None:
    seen = Playing(bench, set_out(bench, {"sprites.png": STRIPES})).look()
    expect_cell(seen, "court", COURT, 200, 450)
    expect_cell(seen, "ball", BALL, 400, 300)
    expect_cell(seen, "paddle", PADDLE, 30, 300)
    expect_cell(seen, "paddle", PADDLE, 770, 300)
    expect_cell(seen, "brick", BRICK, 390, 90)


@check("the picture is loaded once", "sprites")
def loads_once(bench: Bench) -> None:
    game = Playing(bench, set_out(bench, {"sprites.png": STRIPES}))
    before = game.look().at(200, 450)
    (game.folder / "sprites.png").write_bytes(
        painted(984, 608, lambda _: [(SOLID, 984)]))
    game.play(0.2)
    expect(game.look().at(200, 450) == before, "The game should load "
           "sprites.png once.", "When the file was changed during play, the "
           "court changed too. Is the texture made inside the frame loop?")


@check("a brick is plated while it needs two more hits",
       "exercise-plated-bricks")
def plates_tough_bricks(bench: Bench) -> None:
    seen = Playing(bench, set_out(bench, {"sprites.png": STRIPES})).look()
    expect_cell(seen, "plated brick", BALL, 390, 30)
    expect_cell(seen, "brick", BRICK, 390, 90)


def without(bench: Bench, name: str, content: bytes | None = None) -> Playing:
    """With that picture missing, or else damaged."""
    program = set_out(bench, {name: content or b""})
    if content is None:
        (program.parent / name).unlink()
    return Playing(bench, program, may_end=True)


@check("the game does not play on without its picture", "sprites",
       until="finding-files")
def stops_without_it(bench: Bench) -> None:
    expect(without(bench, "sprites.png").ending() not in (None, 0),
           "With no sprites.png, the game should stop with an error.")


def expect_a_clear_end(game: Playing, name: str, state: str) -> None:
    status = game.ending()
    expect(status == 1 and name in game.puppet.printed,
           f"If {name} is {state}, the game should name it, and end with "
           "status 1.",
           "It played on." if status is None else "It crashed."
           if status < 0 else f"It ended with status {status}.",
           printed=game.puppet.printed)


@check("the build puts the pictures beside the program", "finding-files")
def copies_pictures(bench: Bench) -> None:
    for name in "sprites.png", "font.png":
        expect(all(Path(path).name != name for path in bench.source)
               or bench.program().with_name(name).exists(),
               f"Building should copy {name} to the program's folder.")


@check("the game runs from any folder", "finding-files")
def runs_from_anywhere(bench: Bench) -> None:
    game = Playing(bench, cwd=bench.scratch(), may_end=True)
    expect(game.ending() is None, "Started from another folder, the game "
           "should find the pictures that are beside it.", "It ended.",
           printed=game.puppet.printed)


@check("a bad picture ends the game with a clear message", "finding-files")
def reports_a_bad_picture(bench: Bench) -> None:
    name = "sprites.png"
    expect_a_clear_end(without(bench, name), name, "missing")
    expect_a_clear_end(without(bench, name, b"?"), name, "damaged")


@check("the player can name another sheet", "exercise-another-sheet")
def takes_another_sheet(bench: Bench) -> None:
    home = bench.scratch({"mine.png": STRIPES})
    seen = Playing(bench, None, "mine.png", cwd=home).look()
    expect(seen.at(200, 450)[:2] == (0, 0), "`pong mine.png` should use the "
           "mine.png that is in the folder where it is typed.")
    Playing(bench, cwd=home).look().ball()
