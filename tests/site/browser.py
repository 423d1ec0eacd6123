"""Browsers on the built site, for the other tests to share."""

import functools
import json
import os
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from selenium.webdriver.support.ui import WebDriverWait

import drivers
from curriculum.places import ROOT
from website.outline import Outline

SITE = Path(os.environ.get("PADDLEBALL_SITE", ROOT / "build/site"))
OUTLINE = Outline(ROOT)
PREFIX = "/some/deep/path/"
OTHERS = os.environ.get("PADDLEBALL_BROWSERS", "firefox webkit").split()


class UnderPrefix(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(PREFIX)
        return super().translate_path(
            path[len(PREFIX) - 1:] if inside else "/outside-the-site")

    def log_message(self, *_):
        pass


@functools.cache
def server():
    """The address of the site on a loopback server, away from its root."""
    http = ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(UnderPrefix, directory=SITE))
    threading.Thread(target=http.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{http.server_port}{PREFIX}"


def every_browser(test):
    """Also runs `test` as NAME_in_firefox and NAME_in_webkit."""
    test.also_in = OTHERS
    return test


class BrowserTest(unittest.TestCase):
    """A script's error fails a test. So, in Chromium, does any other error on
    the console, or a request from outside the site."""

    keeps_pages = False  # Whether Chromium has its back/forward cache.

    def __init_subclass__(cls):
        for name, test in list(vars(cls).items()):
            for browser in getattr(test, "also_in", []):
                setattr(cls, f"{name}_in_{browser}", test)

    def setUp(self):
        ending = self.id().rpartition("_in_")[2]
        self.browser = ending if ending in OTHERS else "chromium"
        self.driver = (
            getattr(drivers, self.browser)() if ending in OTHERS
            else drivers.chromium(self.keeps_pages))
        self.base = SITE.as_uri() + "/"
        self.addCleanup(self.leave)
        self.leave()

    def tearDown(self):
        self.requests()

    def leave(self):
        """Stops any game, and forgets what has been logged."""
        self.driver.get((SITE / "icon.svg").as_uri())
        if self.browser == "chromium":
            self.driver.get_log("browser")
            self.driver.get_log("performance")

    def open(self, address):
        if self.browser != "chromium":  # Their drivers keep no log.
            self.requests()
        self.driver.get(self.base + address)
        self.js("""
            // Firefox's driver cannot see a page's `const` otherwise.
            window.eval("try { window.Paddleball = Paddleball; } catch {}");
            window.errors ??= [];
            onerror = (message) => { errors.push(message); };
            onunhandledrejection = ({reason}) => errors.push(`${reason}`);""")

    def requests(self):
        """What the pages have asked for since the last call, in Chromium."""
        if self.browser != "chromium":
            self.assertEqual([], self.js("return window.errors ?? []"))
            return []
        self.assertEqual([], [
            entry["message"] for entry in self.driver.get_log("browser")
            if entry["level"] == "SEVERE"])
        events = (json.loads(entry["message"])["message"]
                  for entry in self.driver.get_log("performance"))
        urls = [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]
        self.assertEqual([], [url for url in urls
                              if not url.startswith((self.base, "data:",
                                                     "blob:"))])
        return [url.removeprefix(self.base) for url in urls]

    def find(self, selector):
        element = self.driver.find_element("css selector", selector)
        self.js("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def value(self, expression):
        return self.js("const $ = (s) => document.querySelector(s),"
                       "  $$ = (s) => [...document.querySelectorAll(s)],"
                       "  game = $('.player:has(canvas)')?.game;"
                       f"return {expression}")

    def until(self, expression):
        """Gives its first value that is true. So put a comparison inside
        `expression` if a page that is not ready could give a true value."""
        return WebDriverWait(self.driver, 60, 0.05).until(
            lambda _: self.value(expression), f"never true: {expression}")

    def frames_pass(self):
        self.driver.execute_async_script(
            "let left = 6; const next = () => left-- ?"
            " requestAnimationFrame(next) : arguments[0](); next()")

    def emulate_phone(self, width=375, height=740):
        """Only Chromium can."""
        send = self.driver.execute_cdp_cmd
        send("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1,
            "mobile": True})
        send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.addCleanup(send, "Emulation.clearDeviceMetricsOverride", {})
        self.addCleanup(send, "Emulation.setTouchEmulationEnabled",
                        {"enabled": False})

    def touch(self, kind, element=None, right=0, down=0, **more):
        """Starts, moves or ends a touch, from the middle of `element`."""
        points = [] if element is None else [self.js(
            "const box = arguments[0].getBoundingClientRect();"
            "return {x: box.x + box.width / 2 + arguments[1],"
            "        y: box.y + box.height / 2 + arguments[2]}",
            element, right, down)]
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
            "type": "touch" + kind, "touchPoints": points, **more})
