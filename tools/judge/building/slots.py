"""The numbered folders in which learners' code is built.

The code is copied into a slot, and compiled there. A copy changes when the
content does, whatever time the original bears, so an object is never stale.
"""

import os
import shutil
from pathlib import Path

from curriculum import places, sources
from curriculum.places import shown

from ..limits import COMPILER, run_limited
from ..lock import locked


class BuildFailure(Exception):
    """The learner's code did not build; the message is the tools' output."""


def slot_of(owner: Path) -> Path:
    """The owner's slot, else one whose owner is gone, else a new one."""
    slots = places.build() / "learner"
    with locked(slots):
        owners = {record.parent: os.fsdecode(record.read_bytes())
                  for record in sorted(slots.glob("*/owner"))}
        for slot, name in owners.items():
            if name == str(owner):
                return slot
        slot = next((slot for slot, name in owners.items()
                     if not os.path.exists(name)), slots / str(len(owners)))
        slot.mkdir(exist_ok=True)
        (slot / "owner").write_bytes(os.fsencode(owner))
        return slot


def copy_into(slot: Path, source: sources.Source) -> None:
    """Makes slot/source hold exactly this."""
    copy = slot / "source"
    old = {path.relative_to(copy).as_posix() for path in copy.rglob("*")
           if not path.is_dir()}
    # A new header may hide another, and no build tool would notice.
    if old and not all(map(sources.is_unit, source.keys() - old)):
        shutil.rmtree(copy)
    for name in old - source.keys():
        (copy / name).unlink(missing_ok=True)
    sources.write(copy, source)


def course_settings() -> bytes:
    """A script that configures a build as the course's own is."""
    with locked(places.build()):
        return (places.build() / "learner/settings.cmake").read_bytes()


def run_tool(command: list[str], slot: Path, folder: Path) -> str:
    """What it printed, naming files in `folder` in place of our copies."""
    run = run_limited(command, COMPILER)
    if run.exceeded:
        raise BuildFailure("error: the compiler was stopped for using too "
                           f"much {run.exceeded}")
    copy, output = slot / "source", run.output
    theirs = "\0"  # A stand-in, since their folder may be called source too.
    for ours in (f"{copy}{os.sep}", f"{copy.as_posix()}/"):
        output = output.replace(ours, theirs)
    for before in "\n ":
        for ours in (f"source{os.sep}", f"..{os.sep}source{os.sep}",
                     f"{slot.name}/source/"):
            output = output.replace(before + ours, before + theirs)
    output = output.replace(theirs, shown(folder) + os.sep)
    if run.status != 0:
        raise BuildFailure(output)
    return output
