"""Talking to the user."""

import os
import shlex
import subprocess
import sys


def note(text: str) -> None:
    """Say something that is not the command's result, so not for a pipe."""
    sys.stdout.flush()
    print(text, file=sys.stderr, flush=True)


def use_color() -> bool:
    return (sys.stdout.isatty() and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb" and _console_takes_color())


def _console_takes_color() -> bool:
    """Windows prints the codes as they are, until it is asked not to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt
        virtual_terminal = 0x4
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | virtual_terminal))
    return True


def quoted(word: str) -> str:
    """One word of a command that the user can paste."""
    if os.name == "nt":
        return subprocess.list2cmdline([word])
    return shlex.quote(word)
