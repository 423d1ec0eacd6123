"""How a game's own loop spends the time between its frames."""

from judge.project.bench import Bench
from judge.project.checks import Failure, check, expect
from judge.project.window import Playing

SPEED = 451.2  # pixels a second to the right, until the first return
STEP = 1 / 120


def expect_ball_after(game: Playing, seconds: float, when: str) -> None:
    """Drawing may be up to two steps behind."""
    x, wanted = game.look().ball().x, 400 + SPEED * seconds
    expect(-2 * SPEED * STEP - 1.5 < x - wanted < SPEED * STEP + 1.5,
           f"{when}, the ball should be at about x = {wanted:.0f}.",
           f"It is at {x:.0f}.")


@check("a step is 1/120 of a second", "fixed-step")
def steps_are_short(bench: Bench) -> None:
    game = Playing(bench)
    with game.holding("s"):
        for frames in range(1, 100):
            game.frame(0.002)
            if game.look().paddle("left").y > 302:
                break
    # One step to move it, and perhaps another before that is drawn.
    expect(frames * 0.002 < 2 * STEP, "With S held, the paddle should be "
           "seen to move within two steps of 1/120 s.",
           f"It took {frames * 0.002:.3f} s. How long is your step?")


@check("the game plays alike at 5 and at 80 frames a second", "fixed-step")
def plays_alike(bench: Bench) -> None:
    heights = []
    for rate in 5, 80:
        game = Playing(bench)
        game.play(0.4, each=1 / rate)
        expect_ball_after(game, 0.4, f"After 0.4 seconds at {rate} frames a "
                          "second")
        heights.append(game.look().paddle("right").y)
    expect(abs(heights[0] - heights[1]) < 4,
           "After 0.4 seconds, the computer's paddle should be in the same "
           "place at any frame rate.", f"At 5 frames a second it is at y = "
           f"{heights[0]:.0f}, and at 80 it is at {heights[1]:.0f}.")


@check("a stall costs the game a quarter of a second", "fixed-step")
def survives_a_stall(bench: Bench) -> None:
    game = Playing(bench)
    game.play(3, each=3)
    expect_ball_after(game, 0.25, "After one frame that takes 3 seconds")
    game.play(0.1)
    expect_ball_after(game, 0.35, "A tenth of a second after that stall")


@check("Space slows the game to a quarter", "exercise-slow-motion")
def slows_down(bench: Bench) -> None:
    game = Playing(bench)
    with game.holding("space"):
        game.play(0.8)
    expect_ball_after(game, 0.2, "After 0.8 seconds with Space held")
    game.play(0.2)
    expect_ball_after(game, 0.4, "0.2 seconds after it is let go")


@check("the ball and the paddles move between steps", "between-steps")
def moves_evenly(bench: Bench) -> None:
    game = Playing(bench)
    game.play(0.3)
    seen = []
    with game.holding("s"):
        game.play(0.02, each=0.02)
        for _ in range(10):
            game.frame(0.002)
            picture = game.look()
            seen.append({"ball": picture.ball().x,
                         "left paddle": picture.paddle("left").y,
                         "right paddle": -picture.paddle("right").y})
    for piece, speed in [("ball", SPEED), ("left paddle", 560),
                         ("right paddle", 320)]:
        places = [each[piece] for each in seen]
        moves = [b - a for a, b in zip(places, places[1:])]
        even = speed * 0.002
        expect(all(-0.1 < move < even + 1.2 for move in moves)
               and moves.count(0) < 6,
               f"At 500 frames a second, the {piece} should move about "
               f"{even:.1f} pixels in each.",
               f"It moved {', '.join(f'{move:g}' for move in moves)}.")


@check("a served ball is not seen on its way back", "exercise-ghost-ball")
def serves_in_one_jump(bench: Bench) -> None:
    game = Playing(bench)
    goal = play_to_a_goal(game, each=0.05)
    game.play(0.4)
    for _ in range(80):
        game.frame(0.003)
        x = game.look().ball().x
        if abs(x - goal) > 2:
            expect(abs(x - 400) < 8, "The ball should be in the goal in one "
                   "frame, and at the centre in the next.",
                   f"In between, it was drawn at x = {x:.0f}.")
            return
    raise Failure("The ball should be served 0.6 seconds after a goal.")


def play_to_a_goal(game: Playing, each: float = 0.2) -> float:
    """Returns the x at which the ball has come to rest."""
    with game.holding("w"):  # out of the way
        for _ in range(round(60 / each)):
            game.frame(each)
            if abs((x := game.look().ball().x) - 400) > 390:
                return x
    raise Failure("With W held for a minute, somebody should score.")
