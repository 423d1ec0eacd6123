"""What course platforms put before the name of each file in a download."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

# In the order in which they are tried, since Canvas's fits the most by chance.
PLATFORMS = ("moodle", "blackboard", "brightspace", "canvas")

# Ada Byron_41_assignsubmission_file_game.cpp, or a folder without "game.cpp"
MOODLE = re.compile(r"(?P<student>(?P<who>.+?)(_(?P<id>\d+))?)"
                    r"_assignsubmission_[a-z]+_?(?P<name>.*)")
# Week 3_abyron_attempt_2030-01-31-09-00-00_game.cpp, and a receipt, .txt
BLACKBOARD = re.compile(
    r"(?P<who>.+?)_attempt_(?P<when>\d{4}(-\d\d){5})_?(?P<name>.*)")
# 21345-88001 - Ada Byron - Jan 30, 2030 900 AM, a folder, or with " - a.cpp".
# The date is in the instructor's language and order.
BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<who>.+?) ?- "
    r"(?P<when>[^-]*?\d{4},? \d\d?[:_.]?\d\d(\s?[AaPp]\.?[Mm]\.?)?)"
    r"( - |$|(?=\.zip$))(?P<name>.*)")
# byronada_41_977_game.cpp, or byronada_LATE_41_977_game.cpp; when marking is
# anonymous, anon_x7Kp2_977_game.cpp, or LATE_anon_x7Kp2_977_game.cpp
CANVAS_FILE = r"_(\d+_|(?=(text|link)\.html$))(?P<name>.+)"
CANVAS = re.compile(
    r"(?P<who>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)" + CANVAS_FILE)
ANONYMOUS = re.compile(
    r"(?P<late>LATE_|late_)?(?P<student>anon_(?!LATE_)[^\W_]+)" + CANVAS_FILE)

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()


class Label(NamedTuple):
    student: str  # the same for all of one student's files, and nobody else's
    name: str  # the file's own
    attempt: str = ""  # its date and time, as the platform wrote them
    late: bool = False
    platform: str = ""
    who: str = ""  # the student's name
    id: str = ""  # the platform's own, which need not be the school's


def label_of(name: str, platforms: Iterable[str] = PLATFORMS,
             is_folder: bool = False) -> Label | None:
    for platform in platforms:
        if is_folder and platform in ("blackboard", "canvas"):
            continue  # Their downloads have none.
        if label := _label(name, platform):
            return label._replace(platform=platform)
    return None


def without_prefix(name: str) -> str:
    label = label_of(name)
    return label.name if label else name


def moment(attempt: str) -> tuple[int, ...] | None:
    """From the year down, or None for a date that we cannot be sure of."""
    if re.fullmatch(r"[\d-]+", attempt):
        return tuple(map(int, attempt.split("-")))
    found = re.fullmatch(r"(.*)(\d{4}),? (\d\d?)\D?(\d\d)\s?([ap]?).*",
                         attempt.lower())
    if not found:
        return None
    date, year, hour, minute, half = found.groups()
    months = [number for number, month in enumerate(MONTHS, 1)
              if re.search(rf"\b{month}", date)]
    days = re.findall(r"\d+", date)
    if len(months) != 1 or len(days) != 1:
        return None
    hours = int(hour) % 12 + 12 * (half == "p") if half else int(hour)
    return int(year), months[0], int(days[0]), hours, int(minute)


def _label(name: str, platform: str) -> Label | None:
    if platform == "moodle" and (found := MOODLE.fullmatch(name)):
        return Label(found["student"], found["name"], who=found["who"],
                     id=found["id"] or "")
    if platform == "blackboard" and (found := BLACKBOARD.fullmatch(name)):
        return Label(found["who"], found["name"], found["when"],
                     who=found["who"])
    if platform == "brightspace" and (found := BRIGHTSPACE.fullmatch(name)):
        return Label(f"{found['who']}_{found['id']}", found["name"],
                     found["when"], who=found["who"], id=found["id"])
    if platform == "canvas" and (found := ANONYMOUS.fullmatch(name)):
        return Label(found["student"], found["name"], late=bool(found["late"]),
                     who=found["student"])
    if platform == "canvas" and (found := CANVAS.fullmatch(name)):
        return Label(f"{found['who']}_{found['id']}", found["name"],
                     late=bool(found["late"]), who=found["who"],
                     id=found["id"])
    return None
