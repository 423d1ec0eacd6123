"""A check that an instructor added to a project, at release ccd128c."""

from .harness import check, expect
from .harness.bench import Bench
from .harness.picture import WHITE  # noqa: F401
from .harness.window import Playing  # noqa: F401


@check("the front page is signed", "front-page")
def is_signed(bench: Bench) -> None:
    expect("@author" in bench.text["front.dox"], "It should have an @author.")
