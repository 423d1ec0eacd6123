"""What a learner is told when their code stops the checks from finishing."""

import signal

SENTENCES = {
    "endless loop": "The game stopped making progress. Look for an endless "
                    "loop.",
    "out of memory": "The game used over {megabytes} MB of memory. Look for a "
                     "list that only grows.",
    "too much output": "The game printed over {output_megabytes} MB in one "
                       "run. Look for printing in an endless loop.",
    "crash": "The game crashed: {cause}.",
    "ended early": "The program ended before the checks did. It should call "
                   "pb::run, and never exit.",
    "compile error": "The code does not compile. The first error is:",
    "link error": "The code compiles, but does not link:",
    "not defined once": "A function is declared, but is not defined exactly "
                        "once.",
    "no main": "A program needs one main function, in main.cpp.",
    "no first value": "The game reads a variable that was never given a value,"
                      " so it plays with whatever was lying in memory:",
    "printed": "The last that it printed:",
}

CAUSES = {
    "index": "it used an index that is out of range",
    "empty": "it read from an optional or a container that is empty",
    "freed": "it used a reference or an iterator after the thing had gone. "
             "Adding to a vector, or erasing from it, moves its elements",
    "recursion": "it ran out of stack. Look for endless recursion",
    "memory": "it used memory that is not its own. Look for an index out of "
              "range, a bad pointer or endless recursion",
    "division": "it divided a whole number by zero",
    "trap": "it did something that C++ does not allow. Look for an index out "
            "of range, or a function that ends without a return",
    "abort": "it aborted",
}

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
