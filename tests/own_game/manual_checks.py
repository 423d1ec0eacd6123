"""A learner's manual, as Doxygen makes it from their Doxyfile."""

from __future__ import annotations

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from judge.project.bench import Bench, require
from judge.project.checks import Failure, check, expect

# The learner's settings, but for those that would hide a gap, and for output
# that we can read.
SETTINGS = b"""
OUTPUT_DIRECTORY = out
GENERATE_XML = YES
XML_OUTPUT = xml
GENERATE_HTML = NO
GENERATE_LATEX = NO
HAVE_DOT = NO
QUIET = YES
EXTRACT_ALL = NO
HIDE_UNDOC_MEMBERS = NO
HIDE_UNDOC_CLASSES = NO
WARNINGS = YES
WARN_IF_UNDOCUMENTED = YES
WARN_IF_DOC_ERROR = YES
WARN_AS_ERROR = NO
WARN_LOGFILE = warnings
"""


def manual(bench: Bench) -> Element:
    """All of its pages, under one element."""
    def make() -> Element:
        expect("Doxyfile" in bench.source, "There should be a file called "
               "Doxyfile, beside the source, with no ending on its name.")
        require("doxygen", "doxygen")
        folder = bench.scratch({
            **bench.source, "Doxyfile": bench.source["Doxyfile"] + SETTINGS})
        run = bench.run("doxygen", cwd=folder)
        expect(run.status == 0, "Doxygen should run.", printed=run.output)
        warnings = (folder / "warnings").read_text("utf-8", "replace")
        expect(not warnings,
               "Doxygen should have nothing to warn of. It says:",
               re.sub(r"(?m)^.*[/\\](?=[^/\\\n]+:\d+: )", "", warnings))
        pages = Element("manual")
        for path in sorted(folder.glob("out/xml/*.xml")):
            pages.extend(ElementTree.parse(path).findall("compounddef"))
        return pages
    return bench.once("manual", make)


def words(entry: Element) -> str:
    return " ".join("".join(part.itertext()).strip() for part in entry
                    if part.tag.endswith("description")).strip().lower()


def entry(bench: Bench, name: str) -> Element:
    """Of a file, a page, a function or a struct's member."""
    for page in manual(bench):
        owner = page.findtext("compoundname")
        if name == owner:
            return page
        for member in page.iter("memberdef"):
            short = member.findtext("name")
            if name == (short if page.get("kind") == "file"
                        else f"{owner}::{short}"):
                return member
    raise Failure(f"The manual should have an entry for {name}.",
                  "It has none. Is its file among the Doxyfile's INPUT?")


def expect_file(bench: Bench, name: str) -> None:
    page = entry(bench, name)
    expect(words(page), f"{name} should have a comment with @file in it. "
           "Without one, Doxygen passes over its functions in silence.")
    bare = [each.findtext("name", "") for each in page.iter("memberdef")
            if not words(each)]
    expect(not bare, f"All that {name} declares should have a comment.",
           f"There is none for {', '.join(bare)}.")


def expect_word(bench: Bench, name: str, word: str) -> None:
    expect(word in words(entry(bench, name)),
           f"The comment on {name} should give its units.",
           f'It does not have the word "{word}s".')


@check("Doxygen runs clean, and nothing lacks a comment", "doxygen")
def runs_clean(bench: Bench) -> None:
    expect_file(bench, "collision.hpp")


@check("the manual gives the units, and what sweep takes", "doxygen")
def gives_units(bench: Bench) -> None:
    expect_word(bench, "Hit::time", "second")
    sweep = entry(bench, "sweep")
    expect(len(list(sweep.iter("parametername"))) >= 3,
           "The comment on sweep should have a @param for each parameter.")
    expect(sweep.find(".//simplesect[@kind='return']") is not None,
           "The comment on sweep should have a @return.")
    expect_word(bench, "sweep", "second")


@check("the manual covers deflect.hpp too", "exercise-second-header")
def covers_deflect(bench: Bench) -> None:
    expect_file(bench, "deflect.hpp")
    expect_word(bench, "max_bounce_angle", "radian")
    expect_word(bench, "max_speed", "second")


@check("the front page says where a reader should start", "front-page")
def has_a_front_page(bench: Bench) -> None:
    page = manual(bench).find("compounddef[@id='indexpage']")
    if page is None:
        raise Failure("The manual should have a front page, made by "
                      "@mainpage in a file of the Doxyfile's INPUT.")
    expect(all(word in words(page) for word in ("800", "600", "down")),
           "The front page should give the court's size, and say which way y "
           "grows.", 'It does not have all of "800", "600" and "down".')
    expect(page.find(".//sect1") is not None,
           "The front page should have a @section.")
    targets = {each.get("refid") for each in page.iter("ref")}
    expect(entry(bench, "sweep").get("id") in targets,
           "The front page should link to sweep. Doxygen makes a link of a "
           "function's name that has () after it.")


@check("the front page's rules are true", "exercise-wrong-manual")
def tells_the_truth(bench: Bench) -> None:
    page = " ".join(words(entry(bench, "index")).split())
    expect(all(word in page for word in ("serve", "mirror", "too fast")),
           "The three rules that were true should stay as they were.")
    mended = [
        "1.5" not in page and re.search(r"\.6|600 m|serve_timer", page),
        "scores only when it breaks" not in page
        and re.search(r"\b(each|every|any|whenever|per)\b.{0,30}"
                      r"\b(hit|touch|str[iu]|bounce)",
                      page.split("rules")[-1]),
        "first_contact" not in page and "nearest_hits" in page]
    expect(all(mended), "Each false rule should give way to the true one.",
           f"So far that is so of {sum(map(bool, mended))} of the 3.")


@check("sweep's entry shows code from a test", "exercise-tested-example")
def shows_an_example(bench: Bench) -> None:
    lines = ["".join(line.itertext())
             for line in entry(bench, "sweep").iter("codeline")]
    expect(any("sweep(" in line for line in lines),
           "The entry for sweep should show code that calls it.")
    expect(re.search(r"[@\\]snippet\s+\w+_test\.cpp",
                     bench.file("collision.hpp")),
           "That code should be taken from a file of tests, with @snippet.")
