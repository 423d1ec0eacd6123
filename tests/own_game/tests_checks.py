"""A learner's tests: right about their own code, and quick to catch a bug."""

import re
from pathlib import Path

from judge.limits import Run
from judge.project.bench import Bench
from judge.project.checks import check, expect
from judge.project.planting import (HEADERS, clean_run, planted_bug, probe,
                                    run_again)

PLANTED = Path(__file__).with_name("planted")
HEADERS.update({
    "unit-tests": PLANTED / "planted_sweep.hpp",
    "test-tables": PLANTED / "planted_deflect.hpp",
    "property-tests": PLANTED / "planted_game.hpp",
    "debugging": PLANTED / "planted_trail.hpp"})

# From here on, the learner's own build runs their tests.
END = "own-window"


@check("sweep gives the answers that the page states", "unit-tests", END)
def sweep_is_right(bench: Bench) -> None:
    probe(bench, "sweep")


@check("the tests pass when no bug is planted", "unit-tests", END)
def tests_pass(bench: Bench) -> None:
    clean_run(bench)


@check("deflect gives the answers that the page states", "test-tables", END)
def deflect_is_right(bench: Bench) -> None:
    probe(bench, "deflect")


def shots_in(run: Run) -> tuple[int, str]:
    """How many, and a mark that tells one set of them from another."""
    found = re.search(r"shots played: (\d+) (\S+)", run.output)
    return (int(found[1]), found[2]) if found else (0, "")


@check("the tests play 500 shots, the same each time", "property-tests", END)
def shots_are_seeded(bench: Bench) -> None:
    count, mark = shots_in(clean_run(bench))
    expect(count >= 500, "The tests should play at least 500 different shots.",
           f"They played {count}.")
    expect(shots_in(run_again(bench)) == (count, mark),
           "Every run of the tests should play the same shots, or a failure "
           "could not be repeated.", "A second run played other ones.")


@check("the trail is drawn, and its fault is gone", "debugging", END)
def trail_is_right(bench: Bench) -> None:
    probe(bench, "trail")


@check("the brick that is hit is the one that breaks", "exercise-brick-mix-up")
def right_brick_breaks(bench: Bench) -> None:
    probe(bench, "bricks")


# Each bug's switch, its name, and what a player or a caller would see of it.
BUGS = {
    "unit-tests": [
        ("blind", "a sweep that never hits",
         "sweep reports nothing, whatever it is given."),
        ("point", "a sweep that forgets the radius",
         "the ball is swept as a point, so every hit comes a little late."),
        ("inward", "a normal that points inward",
         "the normal points into the box, and not out of it."),
        ("no-deadline", "a hit that comes too late",
         "sweep reports a hit however far in the future it is."),
        ("one-slab", "a hit on a box that the ball passes",
         "a ball hits a box as soon as it draws level, even if it is going "
         "to pass by.")],
    "exercise-three-more-bugs": [
        ("past", "a hit in the past",
         "a ball hits a box that is behind it."),
        ("vertical", "a ball that falls through a box",
         "sweep reports nothing for a ball with no sideways speed at all."),
        ("upside-down", "normals that are upside down",
         "the normals of a box's top and bottom are swapped.")],
    "test-tables": [
        ("always-right", "a paddle that only sends the ball right",
         "both paddles send the ball to the right."),
        ("always-down", "a return that never climbs",
         "the ball leaves at the right slope, but always downward."),
        ("short-reach", "returns that are a little too steep",
         "the middle and the very ends of the paddle are right, but between "
         "them the ball leaves too steeply."),
        ("no-gain", "a rally that never speeds up",
         "the ball leaves no faster than it came."),
        ("no-cap", "a rally with no speed limit",
         "the ball gains speed for ever.")],
    "exercise-same-in-every-row": [
        ("fixed-paddle", "a paddle that is taken to be in the middle",
         "returns are right only until the paddle moves."),
        ("only-vx", "a slanting ball that loses speed",
         "the more steeply a ball arrives, the more slowly it leaves.")],
    "property-tests": [
        ("steep", "a leak in the top wall",
         "some fast shots go out through the top of the court."),
        ("corner", "a leak in the bottom wall",
         "some shots go out through one stretch of the bottom of the court."),
        ("fast-goal", "a leak behind the computer",
         "the fastest shots fly on through the right goal.")],
    "exercise-just-touching": [
        ("wide", "a hit that is sometimes early",
         "for some shapes of box, and some directions, the ball turns before "
         "it touches.")],
    "two-ways": [
        ("sixty", "a game that ignores dt",
         "every update lasts a sixtieth of a second, whatever dt is."),
        ("drag", "a ball that slows in every frame",
         "the ball loses a thousandth of its speed in each update, however "
         "short that is."),
        ("lost-time", "time that is lost at a bounce",
         "after a bounce, the ball waits for the next frame.")],
    "exercise-same-again": [
        ("shared-dice", "serves that do not come from the seed",
         "all games take their serves from one random generator.")],
    "debugging": [
        ("remainder", "the trail's fault, if it comes back",
         "once the trail has gone round, some of its older places are "
         "nonsense.")],
}

for tag, bugs in BUGS.items():
    for switch, name, symptom in bugs:
        planted_bug(tag, switch, name, symptom, END)
