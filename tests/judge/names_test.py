"""No name that the checks define can meet one of a learner's."""

import re
import shutil
import subprocess
import unittest

from curriculum import places

TARGETS = re.compile(r"paddleball_(checks_|replay|harness|autopilot|catch\.)")
OURS = re.compile(
    r"\b(paddleball(_checks)?|std|Catch|__\w+)\b(::~?\w+)*|::~?\w+|\[abi:\w+\]"
    r"|\b(guard variable|typeinfo name|typeinfo|c?vtable|VTT) for|DW\.ref\..*"
    r"|operator ?(new|delete)?|(construction|(non-)?virtual thunk to)|lambda"
    r"|\b(auto|bool|char(\d+_t)?|const|decltype|double|false|float|int|long"
    r"|noexcept|nullptr|parm|short|signed|sizeof|true|unsigned|void|volatile"
    r"|declval|base|size|is_\w+_v"
    r"|wchar_t|_\w+|\d\w*|main)\b")


class Names(unittest.TestCase):
    @unittest.skipUnless(shutil.which("nm"), "there is no nm")
    def test_all_that_they_show_the_linker_is_in_a_namespace_of_ours(self):
        objects = [path for path in (places.build() / "tests").rglob("*.o")
                   if TARGETS.search(str(path)) and path.name != "catch.cpp.o"]
        self.assertGreater(len(objects), 10)
        symbols = subprocess.check_output(
            ["nm", "-C", "--defined-only", "--extern-only", *objects],
            encoding="utf-8")
        self.assertEqual(set(), {
            word for symbol in set(re.findall(r"(?m)^\w+ \w (.*)", symbols))
            for word in re.findall(r"\w+", OURS.sub(" ", symbol))})
