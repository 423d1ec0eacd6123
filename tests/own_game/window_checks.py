"""A game in a window of its own: events, shapes, keys and the view."""

from judge.project.bench import Bench
from judge.project.checks import Failure, check, expect
from judge.project.picture import BLACK, COURT, ORANGE, RED
from judge.project.window import Playing


@check("a window opens, and its close button works", "own-window")
def opens_and_closes(bench: Bench) -> None:
    game = Playing(bench)
    expect((game.width, game.height) == (800, 600),
           "The window should be 800 pixels by 600.",
           f"It is {game.width} by {game.height}.")
    game.play(0.1)
    game.close()


@check("each frame answers all of its events", "own-window")
def keeps_up_with_events(bench: Bench) -> None:
    game = Playing(bench)
    game.screen.do("key", "--delay", 1, *"x" * 15)
    game.puppet.tell("close")
    expect(game.ending() is not None, "The close button should work at once, "
           "even after a burst of typing.", "Ten frames later the game was "
           "still drawing. Go on asking for events until there are none.")


@check("the window is the colour of the court", "own-window", until="sprites")
def is_cleared(bench: Bench) -> None:
    found = Playing(bench).look().at(200, 450)
    expect(found == COURT, f"The background should be {COURT}.",
           f"The pixel at (200, 450) is {found}.")


@check("Escape closes the window, and other keys do not",
       "exercise-escape-key")
def escape_closes(bench: Bench) -> None:
    game = Playing(bench)
    game.screen.do("key", "w")
    game.play(0.2)
    game.screen.do("key", "Escape")
    expect(game.ending() == 0, "A tap of Escape should end the game, even one "
           "that is over before the next frame.")


@check("the pieces are drawn in place, and move with the clock", "own-shapes")
def draws_the_game(bench: Bench) -> None:
    game = Playing(bench)
    start = game.look()
    ball = start.ball()
    expect(ball.is_near(400, 300, 3) and 12 <= ball.width <= 18,
           "The ball should start 16 pixels wide, with its centre at "
           "(400, 300).", f"It is {ball.width} wide, at {ball}.")
    for side, x in ("left", 30), ("right", 770):
        paddle = start.paddle(side)
        expect(paddle.is_near(x, 300, 2) and 80 <= paddle.height <= 98,
               f"The {side} paddle should start 96 pixels tall, with its "
               f"centre at ({x}, 300).",
               f"It is {paddle.height} tall, at {paddle}.")
    for place in (390, 90), (410, 510):
        expect(start.at(*place) == ORANGE, f"There should be a brick at "
               f"{place}, in {ORANGE}.", f"That pixel is {start.at(*place)}.")

    game.play(0.5)
    later = game.look()
    expect(later.ball().is_near(625.6, 234.2, 10),
           "After half a second, in five frames, the ball should be at "
           "(626, 234).", f"It is at {later.ball()}.")
    expect(later.paddle("right").y < 280, "By then the computer's paddle "
           "should be on its way up.", f"It is at {later.paddle('right')}.")


@check("a broken brick is not drawn", "own-shapes")
def hides_broken_bricks(bench: Bench) -> None:
    def standing() -> int:
        seen = game.look()
        return sum(seen.at(x, y) == ORANGE for x in (390, 410)
                   for y in (90, 150, 210, 390, 450, 510))

    game = Playing(bench)
    at_first = standing()
    for _ in range(120):
        game.play(0.5)
        if standing() < at_first:
            return
    raise Failure("A brick with no hits left should not be drawn.",
                  "In a minute of play, none disappeared.")


@check("a brick is red while it needs two more hits", "exercise-red-bricks")
def tough_bricks_are_red(bench: Bench) -> None:
    start = Playing(bench).look()
    for place, colour in ((390, 30), RED), ((390, 90), ORANGE):
        expect(start.at(*place) == colour, f"The brick at {place} should be "
               f"{colour}.", f"It is {start.at(*place)}.")


def expect_paddle(game: Playing, y: float, when: str) -> None:
    paddle = game.look().paddle("left")
    expect(abs(paddle.y - y) < 12, f"{when}, the left paddle should be at "
           f"y = {y:.0f}.", f"It is at {paddle.y:.0f}.")


@check("W and S move the paddle, while the window has the focus", "own-keys")
def keys_steer(bench: Bench) -> None:
    game = Playing(bench)
    with game.holding("w"):
        game.play(0.2)
    expect_paddle(game, 188, "After W is held for 0.2 seconds")
    game.play(0.1)
    expect_paddle(game, 188, "Once W is let go")
    with game.holding("s"):
        game.play(0.3)
    expect_paddle(game, 356, "After S is then held for 0.3 seconds")
    game.play(0)
    game.lose_focus()
    for key in "WS":
        with game.holding(key.lower()):
            game.play(0.2)
        expect_paddle(game, 356, f"After {key} is held in some other window")


@check("P pauses the game, and P again resumes it", "exercise-pause-key")
def pauses(bench: Bench) -> None:
    game = Playing(bench)
    with game.holding("p"):
        for _ in range(2):
            game.play(0.1)
            game.frame(0.1)
    game.play(0.3)
    ball = game.look().ball()
    expect(ball.is_near(400, 300, 3), "While P is held for several frames, "
           "and after it is let go, the ball should stay at (400, 300).",
           f"It is at {ball}.")
    with game.holding("p"):
        game.play(0)
    game.play(0.2)
    ball = game.look().ball()
    expect(ball.is_near(490, 274, 5), "0.2 seconds after the second press, it "
           "should be at (490, 274).", f"It is at {ball}.")


@check("the court keeps its shape in any window", "own-view")
def keeps_its_shape(bench: Bench) -> None:
    game = Playing(bench)
    for width, height, bar in (1000, 300, (150, 150)), (400, 700, (200, 100)):
        game.resize(width, height)
        seen, scale = game.look(), min(width / 800, height / 600)
        paddle, x = seen.paddle("left"), width / 2 - 370 * scale
        where = f"In a window of {width} by {height},"
        expect(paddle.is_near(x, height / 2, 2) and 38 <= paddle.height <= 50,
               f"{where} the left paddle should be 48 pixels tall, at "
               f"({x:.0f}, {height // 2}).",
               f"It is {paddle.height} tall, at {paddle}.")
        expect(seen.at(*bar) == BLACK, f"{where} all that is outside the "
               "court should be black.", f"{bar} is {seen.at(*bar)}.")
        expect(seen.at(width // 2 - 100, height // 2 + 100) != BLACK,
               f"{where} the court itself should not be black.")


@check("the paddle follows a held mouse", "exercise-follow-the-mouse")
def follows_the_mouse(bench: Bench) -> None:
    game = Playing(bench)
    game.resize(400, 700)
    game.screen.do("mousemove", 100, 425)
    game.play(0.2)
    y = game.look().paddle("left").y
    expect(abs(y - 350) < 2, "With no button held, the paddle should stay.")
    with game.holding("1"):
        game.play(0.6, each=0.02)
    y = game.look().paddle("left").y
    expect(abs(y - 425) < 10, "In a window of 400 by 700, with the left "
           "button held 425 pixels down, the paddle should come level with "
           "the pointer.", f"It is {y:.0f} pixels down.")
