"""`share`: write the learner's game as one page, to send or to publish."""

import argparse
import os
from pathlib import Path

from curriculum import CourseError, sources
from curriculum.places import shown
from judge.building.slots import BuildFailure
from judge.building.unbuilt import unbuilt
from judge.console import note

from .. import disk
from ..task import choose, program_of

OURS = b'<script type="text/plain" id="game">'  # in every page that we write


def share(args: argparse.Namespace) -> int:
    # These are slow to import, and no other command needs them.
    from judge.web.build import module_of
    from judge.web.page import page

    task, path = choose(None, args.exercise, game=args.game), Path(args.file)
    if task.lesson.is_prologue or task.lesson.has_own_window:
        raise CourseError(f"{task} does not use pb::run, so it cannot play on "
                          "a page; --game names a game of your own")
    if not path.parent.is_dir() or path.is_dir():
        raise CourseError(f"{path} cannot be written")
    code, folder = program_of(task), shown(task.folder) + os.sep
    source = {name: text for name, text in code.source.items()
              if sources.is_code(name) and not (
                  task.lesson.is_project and sources.is_test(name))}
    try:
        module = module_of(task, source)
    except BuildFailure as failure:
        note(code.with_paths(unbuilt(str(failure), task, source).report,
                             folder, folder))
        return 1
    title = args.title or (task.game.title if task.game else "My game")
    data = page(title, module, source)
    if path.exists() and OURS not in path.read_bytes():
        kept = disk.back_up({path.name: path.read_bytes()}, "page")
        print(f"The earlier {path.name} is saved in {shown(kept)}")
    with disk.changing() as batch:
        batch.file(path, data)
    print(f"{path} is your game, in {round(len(data) / 1000)} kB. It plays in "
          "any browser, and needs\nnothing else. docs/own-game.md says how to "
          "put it on the web.")
    return 0
