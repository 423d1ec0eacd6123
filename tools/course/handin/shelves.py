"""The folders in which a workspace keeps other code than its latest."""

from __future__ import annotations

import json

from curriculum.lessons import Exercise, Lesson
from curriculum.own_game import OwnGame

from .items import MEGABYTE, Contents, File, Folder, visible

WORKSPACE_FOLDERS = {"exercises", "passed", "solved", "best", "left", "games"}


def kept_copies(workspace: Folder, work: Lesson | Exercise
                ) -> dict[str, Folder]:
    """By their places, with the likeliest to pass first."""
    shelves = visible(workspace)
    if isinstance(work, OwnGame):
        games = shelves.get("games")
        return {f"games/{name}": game for name, game in sorted(
            visible(games).items() if isinstance(games, Folder) else [])
            if isinstance(game, Folder) and work.name in ("", name)}
    places = ([("passed", work.slug), ("best", work.slug), ("left", work.slug),
               ("backups", f"workbench-{work.slug}")]  # as it once packed them
              if isinstance(work, Lesson) else
              [("solved", work.name), ("best", f"exercise-{work.name}"),
               ("exercises", work.name)])
    return {f"{shelf}/{name}": copy for shelf, name in places
            if isinstance(outer := shelves.get(shelf), Folder)
            and isinstance(copy := visible(outer).get(name), Folder)}


def lesson_of(workspace: Contents) -> str:
    """The slug of the lesson that it is on, or "" if it does not say."""
    file = workspace.get("progress.json")
    if not isinstance(file, File) or file.size > MEGABYTE:
        return ""
    try:
        return str(json.loads(file.read())["lesson"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""
