"""Why a program crashed, from its exit status."""

import signal

from .rules import CAUSES

# POSIX signals, by name since their numbers differ, and Windows' statuses.
ENDINGS = {
    "SIGSEGV": "memory", "SIGBUS": "memory", "0xc0000005": "memory",
    "0xc0000374": "memory", "0xc00000fd": "recursion",
    "SIGFPE": "division", "0xc0000094": "division",
    "SIGILL": "trap", "SIGTRAP": "trap", "0xc000001d": "trap",
    "0x80000003": "trap", "SIGABRT": "abort", "0xc0000409": "abort",
}


def cause_of(status: int) -> str:
    """Why a program with this exit status crashed; "" if it did not."""
    if 0 <= status <= 255:
        return ""
    signals = {-each.value: each.name for each in signal.Signals}
    ending = signals.get(status) or hex(status % (1 << 32))
    return CAUSES.get(ENDINGS.get(ending, ""), f"it was ended by {ending}")
