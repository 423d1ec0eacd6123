"""The notes that a game plays."""

from __future__ import annotations

from judge.project.bench import Bench
from judge.project.checks import check, expect
from judge.project.recording import RATE, Recording, peak

from .time_checks import play_to_a_goal


def expect_note(samples: list[int], pitch: int, seconds: float,
                what: str) -> None:
    expect(samples, f"{what} should make a sound.", "There was silence. A "
           "sound stops when its sf::Sound or its buffer is destroyed.")
    length = len(samples) / RATE
    expect(0.7 < length / seconds < 1.2, f"{what} should sound for {seconds} "
           f"seconds.", f"It sounded for {length:.2f}.")
    cycles = sum(a < 0 <= b for a, b in zip(samples, samples[1:]))
    expect(abs(cycles / length / pitch - 1) < 0.06,
           f"{what} should sound at {pitch} hertz.",
           f"It was at about {cycles / length:.0f}.")
    end = samples[-len(samples) // 10:]
    expect(peak(end) < peak(samples) / 3, "The note should fade away.",
           "It was still loud when it stopped, which makes a click.")


@check("a bounce plays one note, which fades", "own-sound")
def beeps(bench: Bench) -> None:
    recording = Recording(bench)
    recording.game.play(0.7)
    expect(not recording.listen(), "Until the first bounce, there should be "
           "silence.")
    recording.game.play(0.2)
    expect_note(recording.listen(), 440, 0.1, "The computer's first return")


@check("a wall makes the sound too", "own-sound")
def beeps_at_a_wall(bench: Bench) -> None:
    recording = Recording(bench)
    game, before = recording.game, 0.0
    for _ in range(1200):
        game.frame(0.05)
        ball = game.look().ball()
        out = abs(ball.y - 300)
        # It will reach the wall within 0.1 s, and is far from all else.
        if before < out < 290 < out + 2 * (out - before) and (
                120 < abs(ball.x - 400) < 260):
            recording.listen()
            game.play(0.15, each=0.05)
            expect(recording.listen(), "A bounce off the top or the bottom "
                   "should make the sound.", "There was silence.")
            return
        before = out


@check("a goal has a lower note of its own", "exercise-goal-sound")
def groans(bench: Bench) -> None:
    recording = Recording(bench)
    game = recording.game
    game.play(0.9)
    expect_note(recording.listen(), 440, 0.1, "A return")
    with game.holding("w"):
        for _ in range(600):
            game.frame(0.05)
            if abs(game.look().ball().x - 400) > 360:  # past a paddle
                break
    recording.listen()
    play_to_a_goal(game, each=0.05)
    expect_note(recording.listen(), 220, 0.3, "A goal")
