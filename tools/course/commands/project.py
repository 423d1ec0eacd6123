"""`test` and `docs`: the whole project, by way of CMake."""

import argparse
import re
import subprocess
from pathlib import Path

from curriculum import places
from judge.building.course_build import build, build_command, cores
from judge.console import note

# Always the same, since a browser files a learner's work under the address.
PORT = 8642


def test(args: argparse.Namespace) -> int:
    flags = [flag for flag in args.flags if flag != "--all"]
    everything = flags != args.flags
    # Whoever names some tests means those, slow or not.
    chosen = any(re.match("-[RL]|--(tests|label)-", flag) for flag in flags)
    build()
    status = subprocess.call(
        ["ctest", "--test-dir", str(places.build()), "--build-config",
         "Release", "--output-on-failure", "--no-tests=error", "--parallel",
         str(cores()), *([] if everything or chosen else ["-LE", "slow"]),
         *flags])
    if everything and not chosen:
        return subprocess.call(
            build_command(places.build(), "site-tests")) or status
    return status


def docs(args: argparse.Namespace) -> int:
    note("Building the site. The first time takes some minutes.")
    build("docs")
    cache = (places.build() / "CMakeCache.txt").read_text("utf-8")
    [site] = re.findall(r"(?m)^PADDLEBALL_SITE:\w+=(.*)$", cache)
    print(Path(site, "index.html"))
    if args.serve is not None:
        from ..serving import serve  # It is slow to import, so not until now.
        serve(Path(site), args.serve)
    return 0
