"""Makes a page's words about the terminal give way to the workbench's buttons.

What many pages say is reworded here. A page rewords the rest itself:

    <!-- In the workbench, from "You need" to "the compiler.":
    You need only **this page**.
    -->
"""

import re
from html import escape
from pathlib import Path

from curriculum import CourseError
from curriculum.places import shown
from website.prose import MARKDOWN
from website.settings import read

OWN = re.compile(r'<!-- In the workbench, from "(.+?)" to "(.+?)":(.*?)-->',
                 re.DOTALL)
USUAL = {
    r"begin from ours with `./course start \d+`": "press **Start from ours**",
    r"That command, or `./course next` from lesson \d+, saves your .{1,9} in "
    r"`workspace/backups/` and gives you empty files":
        "Your earlier code stays with its lesson, and these files are empty",
    r"Your old code is backed up, and you get":
        "Your earlier code stays with its lesson, and you get",
    r"so `./course next` first saves yours in `workspace/backups/`":
        "and yours stays with this lesson",
    r"`./course next`": "**Next**",
    r"`./course check`": "**Check**",
    r"`./course hint`": "**Hint**",
    r"`./course solution`": "**Difference from ours**",
    r"`./course run mine`": "**Run**",
    r"`./course share(?: \w+.html)?`": "**Share**",
    r"`./course new [\w-]+ --from \d+`": "**New game**",
}
COMMAND = re.compile(r"(?<!<pre>)<code>\./course (\w+)\s*(\d*)[^<]*</code>")


def reworded(html: str, page: Path, tasks: dict[int, str]) -> str:
    """`tasks` has the id of each lesson that the workbench can do."""
    def elsewhere(command: re.Match[str]) -> str:
        verb, number = command[1], int(command[2] or -1)
        if verb in ("next", "start") and number in tasks:
            return f'<a href="#{tasks[number]}">Lesson {number}</a>'
        return f"{command[0]} (at a terminal)"

    # A page keeps each flag of a command on one line, in a <span>.
    html = re.sub(r"(?<!<pre>)<code>\./course .*?</code>",
                  lambda code: re.sub("</?span.*?>", "", code[0]), html)
    for first, last, words in OWN.findall(read(page)):
        passage = re.search(f"(?s){_pattern(first)}.*?{_pattern(last)}", html)
        if not passage:
            raise CourseError(f'{shown(page)} has no words from "{first}" to '
                              f'"{last}" for the workbench to replace')
        html = html.replace(passage[0], _html(words), 1)
    for old, new in USUAL.items():
        pattern = re.sub("`(.*?)`", r"<code>\1</code>", old)
        html = re.sub(pattern.replace(" ", r"\s+"), _html(new), html,
                      flags=re.DOTALL)
    return COMMAND.sub(elsewhere, html)


def _pattern(words: str) -> str:
    return r"\s+".join(map(re.escape, escape(words, False).split()))


def _html(markdown: str) -> str:
    """To go inside a paragraph, which it may divide."""
    html = str(MARKDOWN.render(markdown)).strip()
    return html.removeprefix("<p>").removesuffix("</p>")
