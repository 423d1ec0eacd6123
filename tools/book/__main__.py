"""python3 tools/book: check, refresh or draft the lessons' pages."""

import argparse
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parents[1])

from book import blocks, figures, pictures  # noqa: E402
from book.markdown import PageError  # noqa: E402
from book.pages import Page, all_pages  # noqa: E402


def check(page: Page) -> None:
    """check diff blocks, pictures and quoted output against the code"""
    blocks.verify(page.text, page.before, page.after)
    pictures.verify(page)
    figures.verify(page)


def refresh(page: Page) -> None:
    """redraw the game pictures, and mend diff blocks after an edit"""
    pictures.redraw(page)
    if page.path.exists():
        text = blocks.refresh(page.text, page.before, page.after)
        page.path.write_bytes(text.encode())


def draft(page: Page) -> None:
    """print the whole step as hunks, to cut a page's diff blocks from"""
    print(blocks.draft(page.before, page.after), end="")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python3 tools/book",
        description="Keeps pages true to the code. Build the lessons first.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for action in (check, refresh, draft):
        command = commands.add_parser(action.__name__, help=action.__doc__)
        command.add_argument("lessons", nargs="*", type=int, metavar="NUMBER",
                             help="which lessons; all if none is given")
        command.set_defaults(action=action)
    options = parser.parse_args()

    pages = {int(page.folder.name[:2]): page for page in all_pages()}
    status = 0
    for number in options.lessons or pages:
        if number not in pages:
            parser.error(f"there is no lesson {number}")
        try:
            options.action(pages[number])
        except (PageError, OSError) as error:
            print(f"{pages[number].path}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
