"""The files that an exported project is given."""

from pathlib import Path
from string import Template

from curriculum.sources import Source


def filled_in(folder: Path, **values: object) -> Source:
    """Each NAME.in of the folder, as NAME."""
    return {path.stem: Template(path.read_text("utf-8")).substitute(values)
            .encode() for path in folder.glob("*.in")}
