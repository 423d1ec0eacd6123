"""Lines of a learner's source, as a report quotes them."""

from curriculum.places import shown
from curriculum.sources import Text

from ..task import Task
from ..verdict import MARGIN

Place = tuple[str, int]  # a file, and a line of it


def place_of(file: str, code: str, offset: int) -> Place:
    return file, code.count("\n", 0, offset) + 1


def named(place: Place, task: Task) -> str:
    return f"{shown(task.folder / place[0])}:{place[1]}"


def quoted(places: list[Place], task: Task, text: Text) -> str:
    lines = {name: code.split("\n") for name, code in text.items()}
    return "".join(f"{MARGIN}{named((file, line), task)}:  "
                   f"{lines[file][line - 1].strip()}\n"
                   for file, line in places)
