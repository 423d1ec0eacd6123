"""python3 tests/mutation: do the checks fail slips, and pass right answers?"""

from __future__ import annotations

import argparse
import random
import re
import sys
from collections import Counter
from pathlib import Path
from typing import TypeVar

TESTS = Path(__file__).resolve().parents[1]
sys.path[:1] = [str(TESTS), str(TESTS.parent / "tools")]

from curriculum import CourseError, sources  # noqa: E402
from curriculum.catalogue import all_lessons, find_lesson  # noqa: E402
from curriculum.lessons import Lesson  # noqa: E402
from mutation import fairness, report  # noqa: E402
from mutation.answers import Answer, cold_answers  # noqa: E402
from mutation.project_trial import try_project_slips  # noqa: E402
from mutation.trial import try_slips  # noqa: E402

Item = TypeVar("Item")


def positive(word: str) -> int:
    if int(word) < 1:
        raise ValueError(word)
    return int(word)


def read_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python3 tests/mutation",
        description="Makes slips in each step's new lines, and names those "
        "that change the play but pass the checks. If any does, the exit "
        "status is 1.")
    flag = parser.add_argument
    flag("lessons", nargs="*", metavar="LESSON",
         help="a lesson, or a range such as 24-30; all if none is given")
    flag("--dir", type=Path, metavar="FOLDER", help="make slips all through "
         "this right answer to one lesson, laid out by clang-format")
    flag("--cold", action="store_true", help="start from the answers that "
         "were written cold, and not from ours")
    flag("--rewrites", action="store_true", help="make no slips, but rewrite "
         "each answer in other styles, and name those that are refused")
    flag("--steps", type=positive, metavar="N", help="take N of the lessons")
    flag("--slips", type=positive, metavar="N", help="take N slips from each")
    flag("--seed", type=int, default=1, help="decides which are taken")
    flag("--matching", default="", metavar="TEXT",
         help="only the slips or rewrites with this in their names")
    flag("--list", action="store_true", help="name the slips; try none")
    flag("--verbose", action="store_true", help="say what became of each")
    return parser.parse_args()


def lessons_named(words: list[str]) -> list[Lesson]:
    named = [] if words else all_lessons()
    for word in words:
        if span := re.fullmatch(r"(\d+)-(\d+)", word):
            first, last = (find_lesson(end).number for end in span.groups())
            if first > last:
                raise CourseError(f"the range {word} runs backward")
            named += [e for e in all_lessons() if first <= e.number <= last]
        else:
            named.append(find_lesson(word))
    return list(dict.fromkeys(named))


def some(items: list[Item], most: int | None,
         chance: random.Random) -> list[Item]:
    count = min(len(items), most or len(items))
    return [items[i] for i in sorted(chance.sample(range(len(items)), count))]


def answers_named(flags: argparse.Namespace) -> list[Answer]:
    lessons = lessons_named(flags.lessons)
    if flags.dir and (len(lessons) != 1 or not sources.files(flags.dir)):
        raise CourseError("--dir needs a folder of source, and one lesson")
    answers = ([each for each in cold_answers() if each.lesson in lessons]
               if flags.cold else [Answer(e, flags.dir) for e in lessons])
    return [each for each in answers if each.lesson.is_played
            or each.folder and not flags.rewrites]


def make_slips(answers: list[Answer], flags: argparse.Namespace,
               chance: random.Random) -> bool:
    fates: Counter[str] = Counter()
    made = 0
    for answer in answers:
        slips = some([slip for slip in answer.slips()
                      if flags.matching in slip.name], flags.slips, chance)
        if not slips:
            continue
        made += len(slips)
        print(f"{answer}: {len(slips)} slips", flush=True)
        if flags.list:
            print("".join(f"  {slip.name}\n" for slip in slips), end="")
            continue
        trial = try_slips if answer.lesson.is_played else try_project_slips
        for result in trial(answer.lesson, answer.text, slips):
            fate = report.fate_of(answer.name, result)
            fates[fate] += 1
            if flags.verbose or fate == "SURVIVED":
                print(report.describe(fate, result), flush=True)
    if not made:
        raise CourseError("there is no such slip to make")
    if not flags.list:
        print(report.summary(fates, made))
    return not fates["SURVIVED"]


def make_rewrites(answers: list[Answer], flags: argparse.Namespace) -> bool:
    fates: Counter[str] = Counter()
    for answer in answers:
        print(answer, flush=True)
        for fate, name, verdict in fairness.try_rewrites(
                answer.lesson, answer.text, flags.seed, flags.matching):
            fates[fate] += 1
            if flags.verbose or fate == "REFUSED":
                print(f"  {fate}  {name}  {verdict.reason}", flush=True)
    if not fates:
        raise CourseError("there is no such rewrite to make")
    print(fairness.summary(fates))
    return not fates["REFUSED"]


def main() -> int:
    flags = read_flags()
    chance = random.Random(flags.seed)
    answers = some(answers_named(flags), flags.steps, chance)
    return 0 if (make_rewrites(answers, flags) if flags.rewrites
                 else make_slips(answers, flags, chance)) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except CourseError as error:
        print(f"mutation: {error}", file=sys.stderr)
        sys.exit(2)
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(130)
