"""The checks judge behaviour: other right answers pass, likely slips fail."""
# Slow: it compiles a learner's code.

import unittest
from pathlib import Path

from checking import check_folder, check_source
from curriculum.catalogue import find_lesson

HERE = Path(__file__).resolve().parent

RIGHT = {
    HERE / "answers/overlap-pong": ["score", "speed-gain"],
    HERE / "answers/swept-pong": ["ai-tracking", "ai-prediction"],
    HERE / "answers/cold-push-out": ["push-out"],
    HERE / "answers/cold-ray-cast": ["ray-cast"],
    HERE / "answers/cold-ai-prediction": ["ai-prediction"],
    HERE / "answers/cold-ricochet": ["ricochet"],
    HERE / "answers/cold-volleyball": ["volleyball"],
}

STALE = "is still remembered"

# Lesson, what was written, the slip, and words that the failure must have.
WRONG = [
    ("moving-ball", "ball.velocity * dt", "ball.velocity", "velocity times"),
    ("wall-bounce", "}\n    if (ball.position.x", "} else if (ball.position.x",
     "should bounce off both"),
    ("ball-radius", "pb::court_height - ball.radius", "pb::court_height",
     "edge meets the bottom wall"),
    ("paddles", "paddle_gap + paddle.box.half_extents.y", "paddle_gap",
     "top edge should stop"),
    ("paddle-overlap", "a.left() < b.right() && a.right() > b.left()",
     "(b.left() < 400 ? a.left() < b.right() : a.right() > b.left())",
     "already behind"),
    ("score", "random(setup.seed)", "random(1)", "Other seeds"),
    ("score", "++right_score", "right_score =+ 1", "make the score 0 to 2"),
    ("score", "pb::Random& random", "pb::Random random", "a new heading"),
    ("score", "serve_timer -= dt", "serve_timer -= 1.0 / 60",
     "take dt off the timer"),
    ("score", "between(-0.5, 0.5)", "between(0, 0.5)", "slope upward"),
    ("hit-angles", "(ball.position.y - paddle.center.y)",
     "(paddle.center.y - ball.position.y)", "should leave at 25 degrees"),
    ("speed-gain", "ball.velocity.y = -std::abs(ball.velocity.y);",
     "ball.velocity.y = -std::abs(ball.velocity.y); ++ball.rally;",
     "wall should not add to the rally"),
    ("time-of-impact", "ball.position.y + ball.velocity.y * time",
     "ball.position.y - ball.velocity.y * time", "so it should hit"),
    ("ray-cast", "std::max(x.enter, y.enter)", "std::min(x.enter, y.enter)",
     "should send this ball back"),
    ("leftover-time", "time_left -= contact->hit.time;", "",
     "frame rate should not change"),
    ("moving-paddles", "relative.velocity -=", "relative.velocity +=",
     "not run over it"),
    ("moving-paddles", "advance(dt);", "", "get ready for the serve"),
    ("seams", "std::erase_if(nearest, on_corner);", "",
     "Only the face should count"),
    ("ai-mistakes", "error = random.between",
     "error = pb::Random(random).between", "a new error for each approach"),
    ("ai-prediction", "pb::court_height - 2 * ball.radius",
     "pb::court_height", "go there and wait"),
    ("score", "between(-0.5, 0.5)", "between(-1, 1)", "for each 1 across"),
    ("bricks", "    bricks = build_bricks();\n        }",
     "if (left_score + right_score < 2) bricks = build_bricks(); }",
     "start with the whole wall"),
    ("any-normal", "(2 * dot", "(dot", "Likely cause: the part along the"),
    ("balls-meet", "{*hit, &ball}", "{*hit, &ball, first.target}", STALE),
    ("balls-meet", "{*hit, &ball}", "{*hit, &ball, nullptr, first.other}",
     STALE),
    ("balls-meet", "&target}", "&target, first.other}", STALE),
    ("balls-meet", "nullptr, &other}", "first.target, &other}", STALE),
    ("balls-meet", "sweep(ball, other,", "sweep(ball, ball,",
     "Likely cause: they passed through"),
    ("ticks", "owed > tick - 1e-9", "owed >= tick", "ounding"),
    ("drag", "std::clamp(ball.velocity.x, -most, most)",
     "std::copysign(most, ball.velocity.x)", "takes more than the ball has"),
    ("landing-spot", "ball.velocity.y >= 0 && ", "", "still on its way up"),
]


class Answers(unittest.TestCase):
    right, wrong = RIGHT, WRONG

    def test_other_right_answers_pass(self):
        for folder, lessons in self.right.items():
            for lesson in lessons:
                with self.subTest(folder.name, lesson=lesson):
                    verdict = check_folder(folder, lesson)
                    self.assertTrue(verdict.ok, verdict.report)

    def test_likely_slips_fail_and_say_why(self):
        for lesson, old, new, words in self.wrong:
            with self.subTest(lesson, slip=new):
                source = {name: text.decode().replace(old, new) for name, text
                          in find_lesson(lesson).source().items()}
                verdict = check_source(source, lesson)
                self.assertEqual("failed", verdict.outcome, verdict.report)
                self.assertIn(words, " ".join(verdict.report.split()))
                self.assertIn("Watch it:", verdict.report)
