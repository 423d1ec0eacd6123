"""Each part uses only what the map in CONTRIBUTING.md says that it may."""

import ast
import re
import unittest

from curriculum.places import ROOT

ROW = re.compile(r"(?m)^\| `((?:tools|common)/\w+)`.*\|(.*)\|$")
MAY_USE = {folder: {folder.partition("/")[2], *re.findall(r"`(\w+)`", arrows)}
           for folder, arrows in
           ROW.findall((ROOT / "CONTRIBUTING.md").read_text("utf-8"))}


def packages_in(top):
    return {path.parent.name for path in ROOT.glob(f"{top}/*/__init__.py")}


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name.partition(".")[0] for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


class Arrows(unittest.TestCase):
    def test_among_the_tools_and_never_into_the_tests(self):
        ours = packages_in("tools") | packages_in("tests")
        for name in packages_in("tools"):
            used = {each for path in (ROOT / "tools" / name).rglob("*.py")
                    for each in imported(path)}
            self.assertEqual(MAY_USE[f"tools/{name}"], used & ours | {name})

    def test_among_the_layers_of_the_library(self):
        layers = [path.parent for path in ROOT.glob("common/*/include")]
        home = {path.stem: layer.name for layer in layers
                for path in layer.glob("include/paddleball/*")}
        for layer in layers:
            used = {home[each] for path in layer.rglob("*.?pp") for each in
                    re.findall(r"(?m)^#include <paddleball/(\w+)",
                               path.read_text("utf-8"))}
            self.assertLessEqual(used, MAY_USE[f"common/{layer.name}"])
