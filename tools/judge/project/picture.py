"""One frame's pixels, and the pieces of Pong that can be found among them."""

from __future__ import annotations

import re
import struct
import zlib
from collections.abc import Callable
from typing import NamedTuple

from .checks import Failure

Colour = tuple[int, ...]

# Those of pb::palette.
COURT, WHITE, GREY = (14, 20, 36), (244, 246, 250), (156, 166, 186)
SKY, ORANGE, RED = (86, 180, 233), (230, 159, 0), (213, 94, 0)
BLACK = (0, 0, 0)


class Patch(NamedTuple):
    """All the pixels of one colour: the box round them, and their number."""
    x: float  # of its centre
    y: float
    width: int
    height: int
    pixels: int

    def __str__(self) -> str:
        return f"({self.x:.0f}, {self.y:.0f})"

    def is_near(self, x: float, y: float, margin: float) -> bool:
        return abs(self.x - x) <= margin and abs(self.y - y) <= margin


class Picture(NamedTuple):
    width: int
    height: int
    data: bytes  # red, green and blue, from the bottom row up

    def row(self, y: int) -> bytes:
        start = 3 * self.width * (self.height - 1 - y)
        return self.data[start:start + 3 * self.width]

    def at(self, x: int, y: int) -> Colour:
        return tuple(self.row(y)[3 * x:3 * x + 3])

    def find(self, colour: Colour, left: int = 0, right: int = 9999,
             top: int = 0, bottom: int = 9999) -> Patch | None:
        pixel = re.escape(bytes(colour))
        run = re.compile(pixel + b"(?:" + pixel + b")*")
        runs = [(found.start() // 3, found.end() // 3, y)
                for y in range(top, min(bottom, self.height))
                for found in run.finditer(self.row(y), 3 * left, 3 * right)
                if found.start() % 3 == 0]
        if not runs:
            return None
        x0, x1 = min(each[0] for each in runs), max(each[1] for each in runs)
        y0, y1 = runs[0][2], runs[-1][2] + 1
        return Patch((x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0,
                     sum(end - start for start, end, _ in runs))

    def ball(self) -> Patch:
        found = self.find(WHITE)
        if not found or max(found.width, found.height) > self.height / 20:
            raise Failure(
                f"The ball, and nothing else, should be drawn in {WHITE}.",
                f"That colour is spread over {found.width} by {found.height} "
                "pixels." if found else "No pixel has that colour.")
        return found

    def paddle(self, side: str) -> Patch:
        middle = self.width // 2
        found = (self.find(SKY, right=middle) if side == "left"
                 else self.find(SKY, left=middle))
        if not found:
            raise Failure(f"The {side} paddle should be drawn in {SKY}.",
                          "No pixel on that side has that colour.")
        return found

    def png(self) -> bytes:
        return _png(self.width, 2, list(map(self.row, range(self.height))))


def painted(width: int, height: int,
            row: Callable[[int], list[tuple[Colour, int]]]) -> bytes:
    """A PNG file. `row` gives a row's runs: a colour with its opacity, and
    how many pixels have it."""
    return _png(width, 6, [
        b"".join(bytes(colour) * count for colour, count in row(y))
        for y in range(height)])


def _png(width: int, kind: int, rows: list[bytes]) -> bytes:
    header = struct.pack(">2I5B", width, len(rows), 8, kind, 0, 0, 0)
    chunks = [b"IHDR" + header,
              b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
              b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk
        + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
