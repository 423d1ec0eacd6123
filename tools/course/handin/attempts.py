"""Which to mark, of the several times that a student handed in."""

from __future__ import annotations

from . import Ambiguous, Unusable
from .archives import is_archive
from .items import Allowance, Contents, Folder, holding
from .platforms import moment
from .program import SOURCE


def last_with_code(
        attempts: dict[str, Contents]) -> tuple[Contents, list[str]]:
    """Its files, and a note. `attempts` are by their date and time."""
    count = len(attempts)
    if count == 1:
        return next(iter(attempts.values())), []
    moments = {when: moment(when) or () for when in attempts}
    for when, known in moments.items():
        if not known:
            raise Ambiguous(f"it has {count} attempts, and the date '{when}' "
                            "is not in English: remove all but the last")
    order = sorted(attempts, key=lambda when: moments[when])
    with_code = [when for when in order if _may_hold_code(attempts[when])]
    chosen = (with_code or order)[-1]
    if chosen == order[-1]:
        return attempts[chosen], [f"The last of {count} attempts."]
    return attempts[chosen], [f"Attempt {order.index(chosen) + 1} of {count}, "
                              "since no later one holds any code."]


def _may_hold_code(files: Contents) -> bool:
    def holds_code(folder: Folder) -> bool:
        return any(holds_code(item) if isinstance(item, Folder)
                   else is_archive(name, item) or SOURCE.search(name)
                   for name, item in allowance.look_in(folder).items())

    allowance = Allowance()
    try:
        return holds_code(holding(files))
    except (Unusable, OSError):
        return True  # So that its row will say what is wrong.
