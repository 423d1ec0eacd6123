"""The links that lead from a lesson's or an exercise's page to the workbench.
"""

from __future__ import annotations

import re
from urllib.parse import quote

from website.outline import Page

ADDRESS = "workbench.html"
RUN_MINE = re.compile(r"\./course run mine(?: --exercise(?: [a-z][\w-]*)?)?"
                      r"([^|>#]*)")


def name_in_address(page: Page) -> str:
    return page.address.removesuffix(".html").removeprefix("lesson-")


def task_id(page: Page) -> str | None:
    """What follows the #, if the page has a task that the workbench can do."""
    if not page.lesson or not page.lesson.is_played:
        return None
    return name_in_address(page)


def game_of(page: Page) -> str | None:
    """The name of the game that the page guides; "" if it is for any."""
    found = re.fullmatch(r"manual-(?:own-game|capstone-(.+))\.html",
                         page.address)
    return (found[1] or "") if found else None


def with_invitation(html: str, page: Page) -> str:
    """After the page's opening paragraph."""
    game = game_of(page)
    task = task_id(page) if game is None else f"games/{game or 'my-game'}"
    if not task:
        return html
    return html.replace("</p>", (
        f'</p><p class="to-workbench"><a class="button primary" href="'
        f'{ADDRESS}#{task}">Write it in the workbench</a></p>'), 1)


def run_mine(command: str, page: Page) -> str:
    """Beside a command that runs the reader's code, a link that does so."""
    task, words = task_id(page), RUN_MINE.match(command.replace("\\\n", ""))
    if not (task and words):
        return ""
    flags = quote(" ".join(words[1].split()), safe=",@")
    return (f'<a class="run-mine" aria-label="Run mine" '
            f'href="{ADDRESS}#{task}?run={flags}"></a>')
