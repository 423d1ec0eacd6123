"""A game whose rules are the learner's, and so are unknown to the checks."""

from curriculum.sources import Source

from ..task import Task
from .kind import Game


class AnyGame(Game):
    def origin(self, task: Task) -> str:
        return "on the library"

    def export(self, task: Task, source: Source) -> Source:
        """Its README is the learner's, if they have written one."""
        ours, readme = super().export(task, source), task.folder / "README.md"
        if readme.is_file():
            ours["BUILDING.md"] = ours["README.md"]
            ours["README.md"] = readme.read_bytes()
        return ours
