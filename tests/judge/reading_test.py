"""What the judge reads in a learner's source, here and in the workbench."""

import unittest

import workbench
from curriculum.catalogue import all_lessons
from curriculum.sources import as_text
from judge.building.copies import as_built, pasted
from judge.building.includes import resolved
from judge.game.state import suspects

# Code, and which of its lines hold something that outlives a game.
STATE = [
    ("int left = 0, right = 0;\nvoid goal() { ++right; }", [1]),
    ("static double timer = 0;\nvoid f(double dt) { timer -= dt; }", [1]),
    ("namespace {\nint hits;\n}\nvoid f() { hits += 1; }", [2]),
    ("namespace a::b {\n}\nPaddle left{{40, 300}};\nvoid f() { move(left); }",
     [3]),
    ("std::vector<Brick> bricks;\nvoid f() { bricks.push_back({}); }", [1]),
    ("void f() {\n  static bool first = true;\n  first = false;\n}", [2]),
    ("struct Game {\n  inline static int best;\n  void f() { best++; }\n};",
     [2]),
    ("int Game::best = 0;\nvoid Game::f() { best = 3; }", [1]),
    ("pb::Random dice(1);\ndouble f() { return dice.between(0, 1); }", [1]),
    ("int score[2] = {0, 0};\nvoid f(int i) { score[i]++; }", [1]),
    ("double speed = 300;\nbool f(double v) { return g(speed) == v; }", []),
    ("double speed = 300;\nvoid f(Ball& b) { b.speed = speed; }", []),
    ("const pb::Box top{};\nconstexpr int n = 1;\nvoid f() { g(top); }", []),
    ("struct Game {\n  int left = 0;\n  void f() { ++left; }\n};", []),
    ("void f() {\n  int left = 0;\n  ++left;\n}", []),
    ("void serve(Ball& ball);\nvoid f(Ball& b) { serve(b); }", []),
    ('// int n = 0;\nvoid f() { say("rand()"); int n; ++n; }', []),
    ("void f(int a,\n       int b, int c) {\n  g(c);\n}", []),
    ("using namespace std;\nusing Row = int;\nvoid f() { Row(1); }", []),
]
UNSEEDED = ["rand() % 2", "std::rand()", "time(nullptr)",
            "std::random_device{}()", "std::chrono::steady_clock::now()"]

# As pasted, as built, and the line that the warning shows.
PASTED = [
    ("int\u00a0a;\nint\u2009b;", "int a;\nint b;", "int<U+00A0>a;"),
    ("\nint po\u200bint;\r\n", "\nint point;\r\n", "int po<U+200B>int;"),
    ("a;\n\ufeff#pragma once", "a;\n#pragma once", "<U+FEFF>#pragma once"),
    ('\ufeffsay("a\u00a0b"); // \u00a0', '\ufeffsay("a\u00a0b"); // \u00a0',
     ""),
]


class State(unittest.TestCase):
    cases = [({"game.cpp": code}, "outlives" if lines else "unrepeatable",
              lines) for code, lines in STATE] + [
        ({"game.cpp": f"void f() {{\n  use({call});\n  hit.time();\n}}"},
         "not from the seed", [2]) for call in UNSEEDED]

    def test_the_terminal_finds_what_outlives_a_game(self):
        for text, cause, lines in self.cases:
            self.assertEqual((cause, [("game.cpp", line) for line in lines]),
                             suspects(text), text)

    def test_so_does_the_workbench(self):
        self.assertEqual(
            [{"cause": cause, "places": [{"file": "game.cpp", "line": line}
                                         for line in lines]}
             for _, cause, lines in self.cases],
            workbench.answers("suspects", [[text] for text, *_ in self.cases]))

    def test_nothing_is_suspected_in_any_lesson(self):
        for lesson in filter(lambda each: each.is_played, all_lessons()):
            self.assertEqual([], suspects(as_text(lesson.source()))[1], lesson)


class Pasted(unittest.TestCase):
    def test_it_is_left_out_and_shown(self):
        for text, built, line in PASTED:
            source = {"a.hpp": text.encode()}
            self.assertEqual({"a.hpp": built.encode()}, as_built(source))
            self.assertEqual(line, pasted(source, "").partition(" | ")[2][:-1])

    def test_so_is_one_in_windows_own_encoding(self):
        source = {"a.hpp": b"int\xa0a; // caf\xe9", "a.png": b"\xc2\xa0"}
        self.assertEqual({**source, "a.hpp": b"int a; // caf\xe9"},
                         as_built(source))
        self.assertIn("int<U+00A0>a;", pasted(source, ""))

    def test_the_workbench_agrees(self):
        self.assertEqual(
            [{"mended": {"a.hpp": built},
              "warning": pasted({"a.hpp": text.encode()}, "")}
             for text, built, _ in PASTED],
            workbench.answers("withoutPasted",
                              [[{"a.hpp": text}] for text, *_ in PASTED]))


class Includes(unittest.TestCase):
    def test_a_header_is_found_as_the_learners_system_found_it(self):
        for written, meant in [('"ball.hpp"', '"../include/Ball.hpp"'),
                               (r'"..\include\Ball.hpp"',
                                '"../include/Ball.hpp"'),
                               ("<ball.hpp>", '"../include/Ball.hpp"'),
                               ("<math.h>", "<math.h>"),
                               ("<paddleball/ball.hpp>",
                                "<paddleball/ball.hpp>")]:
            source = {"src/game.cpp": f"#include {written}".encode(),
                      "include/Ball.hpp": b"", "math.h": b""}
            self.assertEqual(f"#include {meant}".encode(),
                             resolved(source)["src/game.cpp"])
