"""What a game plays, recorded in place of a speaker."""

from __future__ import annotations

import os
import time
from array import array
from collections.abc import Iterable
from contextlib import suppress

from .bench import Bench
from .window import Playing

RATE = 44100
QUIET = 40  # of 32767

OPENAL = """drivers = wave
channels = mono
sample-type = int16
frequency = {rate}
dither = false
[wave]
file = {wave}"""

# It would write as fast as it can, but a pipe holds it to our pace.
ALSA = """pcm.default {{
    type plug
    slave {{
        pcm {{ type file slave.pcm {{ type null }} file "{pipe}" format raw }}
        format S16_LE rate {rate} channels 1
    }}
    hint {{ show on description "Recording" }}
}}"""


def peak(samples: Iterable[int]) -> int:
    return max(abs(each) for each in samples)


class Recording:
    """The game's clock is ours, but its sound plays by itself."""

    def __init__(self, bench: Bench) -> None:
        folder = bench.scratch()
        self.file, self.heard = folder / "sound.wav", 0
        self.piped = bytearray()
        os.mkfifo(folder / "pipe")
        self.pipe = os.open(folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        bench.this_check.callback(os.close, self.pipe)
        self.game = Playing(
            bench, sound=OPENAL.format(rate=RATE, wave=self.file),
            alsa=ALSA.format(rate=RATE, pipe=folder / "pipe"))

    def listen(self) -> list[int]:
        """The sound since we last listened, once it has been quiet a while,
        without the silence at either end."""
        length, deadline = len(self._samples()), time.monotonic() + 60
        while (length or self.file.exists()) and time.monotonic() < deadline:
            samples = self._samples()
            new = len(samples) - length
            if new > 2 * RATE or (
                    new > RATE / 4 and peak(samples[-RATE // 10:]) < QUIET):
                break
            time.sleep(0.05)
        samples = self._samples()
        loud = [at for at in range(self.heard, len(samples))
                if abs(samples[at]) >= QUIET]
        self.heard = len(samples)
        return list(samples[loud[0]:loud[-1] + 1]) if loud else []

    def _samples(self) -> array[int]:
        with suppress(BlockingIOError):
            self.piped += os.read(self.pipe, 1 << 20)
        data = (self.file.read_bytes().partition(b"data")[2][4:]
                if self.file.exists() else bytes(self.piped))
        return array("h", data[:len(data) // 2 * 2])
