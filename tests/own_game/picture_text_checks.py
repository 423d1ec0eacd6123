"""Text that is cut from a picture of a font."""

from __future__ import annotations

from judge.project.bench import Bench
from judge.project.checks import Failure, check, expect
from judge.project.picture import GREY, Colour, painted
from judge.project.window import Playing, set_out

from .picture_checks import SOLID, expect_a_clear_end, without
from .time_checks import play_to_a_goal

CLEAR = (255, 255, 255, 0)


def two_digits(y: int) -> list[tuple[Colour, int]]:
    """A font whose 0 is a block, and whose 1 is half of one."""
    zero, one = (SOLID if 84 <= y < last else CLEAR for last in (156, 120))
    return [(CLEAR, 4), (zero, 40), (CLEAR, 8), (one, 40), (CLEAR, 676)]


def ten_digits(y: int) -> list[tuple[Colour, int]]:
    """A font in which every digit is the same block."""
    digit = SOLID if 84 <= y < 156 else CLEAR
    cell: list[tuple[Colour, int]] = [(CLEAR, 4), (digit, 40), (CLEAR, 4)]
    return cell * 10 + [(CLEAR, 288)]


def ink(game: Playing) -> list[int]:
    """How many pixels each score covers."""
    seen = game.look()
    return [found.pixels if found else 0 for found in (
        seen.find(GREY, right=400, bottom=140),
        seen.find(GREY, left=400, bottom=140))]


@check("both scores are written with font.png", "own-text")
def writes_the_scores(bench: Bench) -> None:
    game = Playing(bench, set_out(
        bench, {"font.png": painted(768, 480, two_digits)}))
    before = ink(game)
    expect(min(before) > 100, "At the start there should be a 0 from font.png "
           f"on each side of the middle, above y = 140, in {GREY}.")
    scorer = int(play_to_a_goal(game) < 400)
    game.play(0.1)
    after = ink(game)
    expect(0.4 < after[scorer] / before[scorer] < 0.6
           and after[1 - scorer] == before[1 - scorer],
           f"After the {['left', 'right'][scorer]} player's first goal, the "
           "number on that side should be 1, and the other still 0.")


@check("a score of ten has two digits", "own-text")
def writes_two_digits(bench: Bench) -> None:
    game = Playing(bench, set_out(
        bench, {"font.png": painted(768, 480, ten_digits)}))
    one_digit = max(ink(game))
    with game.holding("w"):  # out of the way
        for _ in range(120):
            game.play(2, each=0.25)
            if max(ink(game)) > 1.7 * one_digit:
                return
    raise Failure("A score of ten should be two digits, side by side.",
                  "After four minutes of goals, each score still took the "
                  "room of one.")


@check("a missing font ends the game with a clear message", "own-text")
def reports_a_missing_font(bench: Bench) -> None:
    expect_a_clear_end(without(bench, "font.png"), "font.png", "missing")


@check("GOAL is written until the next serve", "exercise-goal-banner")
def announces_a_goal(bench: Bench) -> None:
    def banner() -> bool:
        return bool(game.look().find(GREY, top=200, bottom=400))

    game = Playing(bench)
    expect(not banner(), "The middle of the court should be clear in play.")
    play_to_a_goal(game)
    expect(banner(), "While the ball rests in a goal, there should be a word "
           f"across the middle of the court, in {GREY}.")
    game.play(0.7)
    expect(not banner(), "The word should go when the ball is served.")
