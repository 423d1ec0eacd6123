"""Reads every file of the built site, with no browser."""

import re
import unittest
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from browser import OUTLINE, SITE
from curriculum import places
from website.ways_in import task_id


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.anchors, self.links, self.loads, self.prose = {""}, [], [], ""
        self._in_code = 0
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self._in_code += tag == "code"
        for name, value in attributes:
            if name == "id" or (tag, name) == ("a", "name"):
                self.anchors.add(value)
            elif name in ("href", "xlink:href", "src", "data"):
                (self.links if tag == "a" else self.loads).append(value)

    def handle_endtag(self, tag):
        self._in_code -= tag == "code"

    def handle_data(self, data):
        self.prose += "" if self._in_code else data


class LinksTest(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.pages = {path.name: Parsed(path) for path in SITE.glob("*.html")}

    def test_every_page_is_there(self):
        self.assertLessEqual({page.address for page in OUTLINE.pages},
                             set(self.pages))

    def test_every_released_address_still_works(self):
        lists = [Path(__file__).with_name("released-addresses.txt"),
                 *places.ROOT.glob("tests/promises/*/addresses.txt")]
        released = [line.split() for each in lists
                    for line in each.read_text("utf-8").splitlines()
                    if not line.startswith("#")]
        self.assertEqual([], [
            f"{page}#{anchor}" for page, *anchors in released
            for anchor in ("", *anchors)
            if page not in self.pages or anchor not in self.anchors_at(page)
        ])

    def anchors_at(self, page):
        """A page that was joined to another sends its reader on."""
        section = OUTLINE.choices["joined"].get(page, page)
        return self.pages[section.partition("#")[0]].anchors

    def test_a_file_that_has_moved_leads_to_its_new_place(self):
        self.assertIn("file-tools-judge-verdict-py.html",
                      self.pages["file-tools-course-verdict-py.html"].links)

    def test_every_link_has_a_name(self):
        nameless = re.compile(r"<a (?![^>]*aria-label)[^>]*href[^>]*>"
                              r"(?:\s|<(?!img|/a>)[^>]*>)*</a>")
        self.assertEqual([], [
            (path.name, link) for path in SITE.glob("*.html")
            for link in nameless.findall(path.read_text("utf-8"))])

    def test_no_page_was_missing_from_the_repository(self):
        warnings = places.build() / "docs/warnings.txt"
        self.assertEqual(warnings.read_text("utf-8").splitlines(), [])

    def is_alive(self, name, link):
        parts = urlsplit(link)
        target = unquote(parts.path) or name
        if target == "compare.html" and ".." in parts.fragment:
            return all(map(OUTLINE.lesson_named, parts.fragment.split("..")))
        if target == "workbench.html" and parts.fragment not in ("", "main"):
            task = parts.fragment.partition("?")[0]
            return re.fullmatch(r"games/[\w-]+", task) or task in {
                task_id(page) for page in OUTLINE.pages}
        if target in self.pages:
            return unquote(parts.fragment) in self.pages[target].anchors
        return not target.startswith(("/", "..")) and (SITE / target).is_file()

    def test_no_link_or_anchor_is_dead(self):
        self.assertEqual([], [
            (name, link) for name, page in self.pages.items()
            for link in page.links
            if not urlsplit(link).scheme and not self.is_alive(name, link)])

    def test_all_that_a_page_loads_is_in_the_site(self):
        self.assertEqual([], [
            (name, link) for name, page in self.pages.items()
            for link in page.loads
            if urlsplit(link).netloc or not self.is_alive(name, link)])

    def test_no_markdown_is_left_unread(self):
        unread = re.compile(r".{0,30}(?:```|\]\(|\*\*\w|\|--).*")
        self.assertEqual([], [
            (page.address, found) for page in OUTLINE.pages
            for found in unread.findall(self.pages[page.address].prose)])

    def test_each_lesson_is_a_download_of_under_300_kb(self):
        shared = sum(path.stat().st_size for path in SITE.glob("js/*.js")
                     if path.stem in ("wasm", "game", "input", "player"))
        for lesson in (each for each in OUTLINE.lessons if each.is_played):
            size = (SITE / f"play/{lesson.slug}.js").stat().st_size
            self.assertLess(shared + size, 300_000, lesson.slug)
