"""As answers_test.py, for the finished Pong and Breakout.

The right answers were written by a model that had read only the tasks. Its
Breakout had one slip, now mended there and kept below: a hit that only cracked
a brick did not speed the ball up.
"""
# Slow: it compiles a learner's code.

from pathlib import Path

import answers_test

HERE = Path(__file__).resolve().parent

RIGHT = {
    HERE / "answers/cold-pong": ["pong"],
    HERE / "answers/cold-power-ups": ["power-ups"],
}

# Lesson, what was written, the slip, and words that the failure must have.
# Most are of kinds that tests/mutation does not make.
WRONG = [
    ("sound", "/ 12.0", "/ 12", "a semitone above 330"),
    ("match", "input.pressed(", "input.held(", "Use input.pressed"),
    ("mouse", "(pointer->x - x) / dt / mouse_speed", "(pointer->x - x) / 100",
     "under the pointer"),
    ("speed-ups", "world.ball(hit.ball).speed", "hit.speed", "should add 14"),
    ("serve-and-lives", "    lives = 3;", "    lives = 3;\n    best = 0;",
     "from one game to the next"),
    ("levels", "        speed_up(world, event);",
     "        if (event.destroyed) speed_up(world, event);",
     "first hit on a 3"),
    ("pickups", "if (event.destroyed)", "if (true)", "that breaks a brick"),
    ("wide-paddle", "wide_time = 15", "wide_time += 15", "the width should"),
    ("sticky-paddle", "event.position - world.position(paddle)",
     "event.position + world.position(paddle)", "held where it touched"),
    ("sticky-paddle", "world.position(ball) - world.position(paddle)",
     "world.position(ball) + world.position(paddle)", "held where it touched"),
]


class Answers(answers_test.Answers):
    right, wrong = RIGHT, WRONG
