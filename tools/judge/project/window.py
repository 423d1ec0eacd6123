"""Plays a learner's own program in its window, a frame at a time."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from curriculum import sources

from .bench import Bench
from .checks import Unchecked, expect
from .picture import Picture
from .puppet import Puppet
from .screen import screen_of

INSTANT = 1e-5  # seconds: a frame in which next to nothing happens


def set_out(bench: Bench, files: sources.Source | None = None) -> Path:
    """A copy of the program in a new folder, with its pictures and `files`."""
    program = bench.program()
    pictures = {Path(name).name: content for name, content
                in bench.source.items() if sources.is_picture(name)}
    folder = bench.scratch({**pictures, **(files or {})})
    return Path(shutil.copy(program, folder))


def has_own_window(bench: Bench) -> None:
    code = re.sub(r"//.*", "", "\n".join(bench.text.values()))
    expect("paddleball/app" not in code, "The game should open a window of "
           "its own, with SFML.", "It still includes <paddleball/app.hpp>.")
    binary = bench.program().read_bytes()
    expect(b"Window" in binary, "The game should open an sf::RenderWindow.")
    screen_of(bench)
    if b"libsfml-" not in binary:
        raise Unchecked("SFML is linked statically, so the check cannot hold "
                        "the game between its frames.")


class Playing:
    """It starts held at its first frame, with the keyboard's focus."""

    def __init__(self, bench: Bench, program: Path | None = None, *flags: str,
                 cwd: Path | None = None, may_end: bool = False,
                 sound: str = "drivers = null", alsa: str = "") -> None:
        """SFML 2 plays by OpenAL's settings, `sound`, and SFML 3 by ALSA's."""
        bench.once("own window", lambda: has_own_window(bench))
        self.screen = screen_of(bench)
        program = program or set_out(bench)
        self.folder = program.parent
        settings = bench.scratch({"openal": sound.encode(),
                                  "alsa": alsa.encode()})
        self.puppet = Puppet(
            bench, [str(program), *flags], cwd or self.folder,
            {**self.screen.env, "ALSOFT_CONF": str(settings / "openal"),
             "ALSOFT_DRIVERS": "", "ALSA_CONFIG_PATH": str(settings / "alsa"),
             "PULSE_SERVER": str(settings / "none")})
        self.window = self.puppet.hear().decode().strip()
        if may_end:
            return
        if not self.window:
            self.puppet.fail_for_ending()
        said = self.screen.do("windowfocus", self.window,
                              "getwindowgeometry", "--shell", self.window)
        self.width, self.height = (
            int(each) for each in re.findall(r"(?:WIDTH|HEIGHT)=(\d+)", said))

    def frame(self, seconds: float) -> None:
        if not self._try_frame(seconds):
            self.puppet.fail_for_ending()

    def play(self, seconds: float, each: float = 0.1) -> None:
        """In frames of `each` seconds. One more lets the picture catch up,
        in a game that draws before it updates."""
        for _ in range(round(seconds / each)):
            self.frame(each)
        self.frame(INSTANT)

    def look(self) -> Picture:
        width = self.width // 4 * 4  # OpenGL would pad any other row.
        self.puppet.tell(f"look {width} {self.height}")
        if not (pixels := self.puppet.hear(3 * width * self.height)):
            self.puppet.fail_for_ending()
        return Picture(width, self.height, pixels)

    @contextmanager
    def holding(self, key: str) -> Iterator[None]:
        """A key by its name, or a button of the mouse by its number."""
        device = "mouse" if key.isdigit() else "key"
        self.screen.do(f"{device}down", key)
        try:
            yield
        finally:
            self.screen.do(f"{device}up", key)

    def lose_focus(self) -> None:
        root = self.screen.do("search", "--maxdepth", 0, "--name", "")
        # X would go on giving the keys to whichever window has the pointer.
        self.screen.do("windowfocus", root.strip(), "mousemove", 1279, 1023)
        self.play(0)

    def resize(self, width: int, height: int) -> None:
        self.screen.do("windowmove", self.window, 0, 0,
                       "windowsize", self.window, width, height)
        self.width, self.height = width, height
        for _ in range(3):  # OpenGL hears of it a frame later than SFML.
            self.frame(INSTANT)

    def ending(self) -> int | None:
        """Its exit status, if it ends within a few frames."""
        for _ in range(10):
            if not (self.window and self._try_frame(INSTANT)):
                return self.puppet.process.returncode
        return None

    def close(self) -> None:
        self.puppet.tell("close")
        status = self.ending()
        if status is None:
            self.puppet.fail("The window's close button should end the game.",
                             "It was still drawing ten frames later.")
        if status != 0:
            self.puppet.fail("A game that is closed should end with status 0.",
                             f"It ended with {status}.")

    def _try_frame(self, seconds: float) -> bool:
        self.puppet.tell(f"pass {round(seconds * 1e9)}")
        return bool(self.puppet.hear())
