"""Whatever a learner's code does, the workbench ends in a message."""

from at_the_bench import SharedBenchTest, edited, ours

from judge.rules import CAUSES, SENTENCES

MOVE = "ball.position += ball.velocity * dt;"
HEADERS = "".join(f"#include <{name}>\n" for name in (
    "cstdio", "cstdlib", "optional", "stdexcept", "vector"))

# The ball's x chooses one, so that a single build serves for all.
MISHAPS = [
    ("for (volatile bool on = true; on;) {}", SENTENCES["endless loop"]),
    ("for (;;) std::printf(\"%9999s\", \"<b>\");", "printed over 32 MB"),
    ("for (;;) all.push_back(new char[1 << 24]);", "used over 512 MB"),
    ("all[ball.radius] = nullptr;", CAUSES["index"]),
    ("all.at(3) = nullptr;", CAUSES["index"]),
    ("ball.radius = *std::optional<int>();", CAUSES["empty"]),
    ("Ball* none = nullptr; none->radius = 1;", CAUSES["memory"]),
    ("ball.radius = 1 / all.size();", CAUSES["division"]),
    ("update(input, dt);", CAUSES["recursion"]),
    ("std::abort();", CAUSES["abort"]),
    ("std::exit(0);", "should call pb::run, and never exit"),
    ("throw std::runtime_error(\"<img src=x>\");", "error: <img src=x>"),
]


def with_update(statements):
    source = edited(1, "game.cpp", MOVE, statements)
    game = source["game.cpp"].replace("/*input*/", "input")
    return {**source, "game.cpp": HEADERS + game}


class MishapsTest(SharedBenchTest):
    def setUp(self):
        super().setUp()
        self.enter("moving-ball")

    def test_in_a_run(self):
        self.upload(with_update("std::vector<char*> all;\n" + "".join(
            f"if (ball.position.x == {x}) {{ {code} }}\n"
            for x, (code, _) in enumerate(MISHAPS))))
        files = self.files()
        for x, (code, words) in enumerate(MISHAPS):
            with self.subTest(code):
                self.play(f"--ball {x},0,0,0")
                said = self.until("$('.stage [role=alert]')?.innerText")
                self.assertIn(words, said)
                if "crashed" in said:
                    self.assertRegex(said, rf"game.cpp:\d+ +if .* == {x}\)")
                self.assertIsNone(self.value(
                    "$('[data-pane=game] :is(b, img)')"))
        self.assertEqual(files, self.files())

    def test_in_a_check(self):
        thrown = MISHAPS[-1][0], "not throw an exception. It threw: <img src"
        for code, words in [*MISHAPS[:4], MISHAPS[-2], thrown]:
            with self.subTest(code):
                report = self.check(with_update(
                    f"std::vector<char*> all; {code}"))
                self.assertIn(words, report)
                self.assertRegex(report, r"Watch it .* [1-9]\d* failed$")
                self.assertEqual([], self.value("$$('.report :is(b, img)')"))

    def test_the_editor_works_meanwhile_and_stop_ends_it(self):
        self.upload(with_update(MISHAPS[0][0]))
        self.press("Check")
        self.until("$('.working').innerText.includes('Checking')")
        self.type_at("main.cpp", 1, " // typed")
        self.press("Stop")
        self.assertEqual("Stopped.", self.report())
        self.assertIn("// typed", self.files()["main.cpp"])

    def test_printing_is_no_result(self):
        self.assertRegex(self.check(with_update(
            MOVE + 'std::puts("FAIL  {\\"failed\\": 1}");')), " 0 failed$")

    def test_a_variable_with_no_first_value_is_named(self):
        self.enter("score")
        report = self.check(edited("score", "game.hpp", "int right_score = 0;",
                                   "int spare;\nint right_score;"))
        self.assertIn(SENTENCES["no first value"], report)
        self.assertRegex(report, r"y: game.hpp:\d+ int right_score; Watch")

    def test_a_variable_outside_game_is_named(self):
        self.enter("score")
        source = edited("score", "game.hpp", "int right_score = 0;", "")
        source["game.hpp"] += "inline int right_score = 0;\n"
        self.assertRegex(self.check(source), r"Make each a member of Game: "
                         r"game.hpp:\d+ inline int right_score = 0;")

    def test_a_pasted_space_and_a_shell_command_do_no_harm(self):
        self.assertRegex(
            self.check(with_update(MOVE + '\u00a0std::system("pause");')),
            r"dt;<U\+00A0>std.* 0 failed$")

    def test_an_error_has_its_likely_cause(self):
        self.assertIn("Likely cause: a ; is missing",
                      self.check(with_update(MOVE[:-1])))

    def test_what_would_not_build_at_the_terminal_does_not_build_here(self):
        header = ours(1)["ball.hpp"]
        for addition, words in [
                ("inline int f() { return std::clamp(1, 2, 3); }\n"
                 "#include <algorithm>", "'std::clamp' needs #include <algor"),
                ("inline int f() { return std::max({1, 2, 3}); }",
                 "'std::max' needs #include <algorithm>"),
                ("using namespace std;\ninline void f(int* p) { sort(p, p); }",
                 "undeclared identifier 'sort'"),
                ("#include <paddleball/physics.hpp>", "file not found"),
                ("inline Ball b{.radius = 1, .position = {}};", "designator"),
                ("int twice() { return 2; }", "duplicate symbol: twice()"),
                ("#error <img src=x>", "error: <img src=x>")]:
            with self.subTest(addition):
                self.assertIn(words, self.check(
                    {**ours(1), "ball.hpp": header + addition}))
        self.assertIn("Likely cause: gone is declared", self.check(
            {**ours(1), "more.cpp": "void gone(); void idle() { gone(); }"}))
        self.assertIn("Likely cause: there is no main", self.check(
            {"more.cpp": "", "main.cpp": ""}))
        self.assertIn("should call pb::run", self.check(
            {"main.cpp": "int main() {}"}))

    def test_a_plain_abs_drops_the_fraction_as_at_the_terminal(self):
        self.upload(with_update(
            'std::printf("%g %g\\n", abs(-2.5) + 0.0, std::abs(-2.5));'))
        self.play("--headless --frames 1")
        self.assertEqual("2 2.5", self.find(".printed").text)

    def test_other_standard_headers_can_be_used(self):
        source = with_update(MOVE + "std::map<int, int> m; m[1] = 2;"
                             "std::cout << std::mt19937()() << std::endl;")
        source["game.cpp"] = ("#include <iostream>\n#include <map>\n"
                              "#include <random>\n" + source["game.cpp"])
        self.assertRegex(self.check(source), " 0 failed$")
