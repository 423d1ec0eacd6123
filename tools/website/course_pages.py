"""A page of Markdown, with what the site adds to a lesson or an exercise."""

import re
from html import escape
from pathlib import Path

from book.blocks import step_of
from book.hunks import hunks_between, hunks_of
from curriculum import CourseError
from curriculum.fences import Block, fenced_blocks
from curriculum.lessons import Exercise, Lesson
from curriculum.sources import Source, as_text
from website import code
from website.changes import diff
from website.examples import with_example_games
from website.links import Links, plain_name, source_anchor
from website.outline import Page
from website.prose import heading, render
from website.settings import read, template
from website.ways_in import run_mine, with_invitation
from website.widgets import Widgets

CHANGE = re.compile(r'class="listing (diff|plain"><figcaption)')
SPOILER = re.compile(r'(?s)<h2 id="(hint-\d+|solution)">(.*?)<a .*?</h2>'
                     r"(.*?)(?=<h2 |\Z)")
TERMINAL = ('<p class="notice">This lesson needs the terminal: it uses tools '
            'that cannot run in a page. <a href="manual-getting-'
            'started.html">Getting started</a> sets them up.</p>')


def prose_page(page: Page, source: Path, links: Links,
               widgets: Widgets) -> str:
    text = read(source) if source.exists() else ""
    lesson = page.lesson if source.name == "README.md" else None
    typed = max((block.line for block in fenced_blocks(text)
                 if block.language == "diff" or block.file), default=0)
    so_far = step_of(lesson)[0] if lesson else {}

    def show(block: Block) -> str:
        nonlocal so_far
        if block.language == "diff" and lesson:
            try:
                html, so_far = diff(hunks_of(block), so_far)
            except CourseError as error:
                raise CourseError(f"{source}: {error}") from None
            return html
        if block.language == "text" and block.body.startswith("$ "):
            return code.terminal(block.body, True, lambda _: "")
        if block.language not in ("sh", "console"):
            return code.listing(block.body, block.language, block.file or "")
        mine = lesson if block.line > typed else None
        return code.terminal(
            block.body, block.language == "console",
            lambda line: run_mine(line, page) + widgets.run_button(line, mine))

    html = with_invitation(render(text, source, links, show), page)
    html = with_example_games(html, widgets.media)
    if lesson:
        return with_extras(named_folds(html), lesson, widgets)
    if page.lesson:
        return folded(html, Exercise(page.lesson, source.stem))
    return html


def step(before: Source, after: Source) -> str:
    old, new = as_text(before), as_text(after)
    hunks = [hunk for name in sorted({*old, *new})
             for hunk in hunks_between(name, old.get(name), new.get(name))]
    return diff(hunks, old)[0]


def named_folds(html: str) -> str:
    html = re.sub(r"<details(?=>\s*<summary>Hint (\d+))",
                  r'<details class="spoiler" id="hint-\1"', html)
    return re.sub(r"<details(?=>\s*<summary>Show our)",
                  '<details class="ours"', html)


def whole_step(before: Lesson, after: Lesson) -> str:
    html = step(before.source(), after.source())
    summary = (f"From lesson {before.number} to lesson {after.number} "
               f'<span class="tally"><ins>+{html.count("row added")}</ins> '
               f'<del>&minus;{html.count("row removed")}</del></span>')
    return (code.fold(summary, html)
            + f'<p class="screen-only"><a href="compare.html#{before.slug}..'
            f'{after.slug}">See the two side by side</a></p>')


def full_source(lesson: Lesson) -> str:
    return "".join(
        code.fold(f'<code>{escape(file)}</code> <span class="tally">'
                  f"{len(text.splitlines())} lines</span>",
                  code.whole_file(text, file), source_anchor(file))
        for file, text in as_text(lesson.source()).items())


def with_extras(html: str, lesson: Lesson, widgets: Widgets) -> str:
    """Adds sections before the task, after "Run it", and at the end."""
    before, outline = lesson.follows, widgets.outline
    idea, play, end = {}, {}, {}
    if lesson.slug in (sweeps := outline.choices["sweeps"]):
        idea["Drag the sweep"] = widgets.sweep(sweeps[lesson.slug])
    if picture := outline.choices["vectors"].get(lesson.slug):
        idea["Drag it"] = template("vectors", **picture)
    if before and (flaw := lesson.fixed_flaw()):
        play["Before and after"] = widgets.before_and_after(
            before, lesson, flaw)
    if lesson.is_played:
        play["Play it here"] = widgets.player(lesson)
    if unlinked := "".join(
            f'<li><a href="{p.address}">{escape(p.title)}</a></li>'
            for p in outline.exercises
            if p.lesson is lesson and p.address not in html):
        end["More to try"] = f"<ul>{unlinked}</ul>"
    if before and not before.is_prologue:
        end["The whole step"] = whole_step(before, lesson)
    end["The full source"] = full_source(lesson)

    jumps = "".join(f'<a class="button" href="#{plain_name(t)}">{t}</a>'
                    for t in (*idea, *play, *end))
    if not before or before.is_prologue:
        jumps = ('<a class="button primary" href="index.html#get-the-course">'
                 f"Get the course</a>{jumps}")
    parts = re.split("(?=<h2 )", html.replace(
        "</p>", f'</p>{TERMINAL * lesson.is_project}<p class="jumps">{jumps}'
        "</p>", 1))
    work = [at for at, part in enumerate(parts) if CHANGE.search(part)
            or 'id="your-turn"' in part] or [len(parts)]
    first, second = work[0], work[-1] + 2
    return "".join([*parts[:first], sections(idea), *parts[first:second],
                    sections(play), *parts[second:], sections(end)])


def sections(bodies: dict[str, str]) -> str:
    return "".join(heading(title, plain_name(title)) + body
                   for title, body in bodies.items())


def folded(html: str, exercise: Exercise) -> str:
    """Adds its commands, and folds away each hint and the solution."""
    def fold(section: re.Match[str]) -> str:
        anchor, title, body = section.groups()
        if anchor == "solution" and exercise.patch.exists():
            body += step(exercise.starter(), exercise.solution())
        return code.fold(title, body, anchor, "spoiler")

    number, which = exercise.lesson.number, f"--exercise {exercise.name}"
    commands = code.terminal(
        f"./course start {number} {which}\n./course run mine {which}\n"
        f"./course check {which}", False, lambda _: "")
    end = first.start() if (first := SPOILER.search(html)) else len(html)
    return (html[:end] + template("exercise", name=exercise.name,
                                  commands=commands)
            + SPOILER.sub(fold, html[end:]))
