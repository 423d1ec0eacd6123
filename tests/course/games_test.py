"""A learner's own games are begun, kept and carried. Nothing here compiles."""

import zipfile

from curriculum import sources
from curriculum.catalogue import find_lesson
from curriculum.own_game import own_game
from judge.web.page import controls, page
from learner import LearnerTest


class Games(LearnerTest):
    def game(self, name):
        return sources.read(self.workspace / "games" / name)

    def write(self, path, text):
        (self.workspace / path).write_text(text)

    def test_a_new_game_is_the_blank_one_and_replaces_nothing(self):
        self.assertIn("run mine --game moon-golf",
                      self.course("new", "Moon Golf"))
        self.assertEqual(own_game().source(), self.game("moon-golf"))
        self.write("games/moon-golf/game.cpp", "mine")
        self.assert_refused(["new", "moon_golf"], "already")
        self.assertEqual(b"mine", self.game("moon-golf")["game.cpp"])

    def test_names_that_some_system_would_lose(self):
        for name in ("", "../up", "a/b", "con", "build", "é", "x" * 41):
            with self.subTest(name):
                self.assert_refused(["new", name], "small letters")
        self.assertFalse((self.workspace / "games").exists())

    def test_it_starts_from_their_code_or_else_says_that_it_is_ours(self):
        self.course("start", 5)
        self.write("game.cpp", "// five")
        self.assertIn("your code", self.course("new", "a", "--from", 5))
        self.course("start", 12)
        self.assertIn("your code", self.course("new", "b", "--from", 5))
        for name in "ab":
            self.assertEqual(b"// five", self.game(name)["game.cpp"])
        self.assertIn("our code", self.course("new", "c", "--from", 9))
        self.assertEqual(find_lesson("9").source(), self.game("c"))
        self.course("new", "d", "--from", 48)
        self.assertFalse(any(map(sources.is_test, self.game("d"))))
        self.assert_refused(["new", "e", "--from", 60], "pb::run")

    def test_which_game_is_meant(self):
        self.assert_refused(["check", "--game"], "no game yet")
        self.course("new", "a")
        self.course("new", "b")
        self.assert_refused(["check", "--game"], "which game; yours are a, b")
        self.assert_refused(["run", "mine", "--game", "c"], "no game 'c'")
        self.assert_refused(["check", 5, "--game", "a"], "only one")

    def test_lessons_leave_a_game_alone(self):
        self.course("new", "pong")
        self.course("start", 5)
        self.course("start", 24)
        self.assertEqual(own_game().source(), self.game("pong"))
        self.assertEqual([], list(self.workspace.glob("backups/*/games")))

    def test_a_zip_carries_them_and_the_older_copy_is_backed_up(self):
        self.course("new", "pong")
        self.write("games/pong/notes.md", "ideas")
        self.assertIn("your own games: pong", self.course("submit", "a.zip"))
        with zipfile.ZipFile(self.home / "a.zip") as packed:
            self.assertEqual(b"ideas", packed.read("games/pong/notes.md"))
        first = self.workspace
        self.workspace = self.home / "other"
        self.env["PADDLEBALL_WORKSPACE"] = str(self.workspace)
        self.course("open", "a.zip")
        self.assertEqual(own_game().source(), self.game("pong"))
        self.write("games/pong/game.cpp", "newer")
        self.course("submit", "b.zip")
        self.env["PADDLEBALL_WORKSPACE"] = str(first)
        self.assertIn("newer code for the game pong",
                      self.course("open", "b.zip"))
        self.assertEqual("newer", (first / "games/pong/game.cpp").read_text())
        [backup] = first.glob("backups/*games-pong")
        self.assertEqual(own_game().source(), sources.read(backup))

    def test_an_export_has_every_layer_and_their_readme(self):
        self.course("new", "golf")
        self.write("games/golf/README.md", "# Golf")
        self.course("export", "out", "--game")
        out = self.home / "out"
        self.assertEqual(own_game().source(), sources.read(out))
        self.assertIn("::scene", (out / "CMakeLists.txt").read_text())
        self.assertEqual("# Golf", (out / "README.md").read_text())
        self.assertIn("cmake -B build", (out / "BUILDING.md").read_text())

    def test_what_cannot_be_shared(self):
        self.course("start", 60)
        self.assert_refused(["share", "a.html"], "pb::run")
        self.assert_refused(["share", "game.cpp"], "ends in .html")

    def test_a_title_stays_text(self):
        text = page("</title><script>{{game}}", b"", {}).decode()
        self.assertIn("<h1>&lt;/title&gt;&lt;script&gt;{{game}}</h1>", text)
        self.assertIn("MIT License", text)

    def test_a_page_has_the_buttons_that_the_code_names(self):
        for code, wanted in [
                ("pb::Action::left_up; // Action::serve", '"left-up"'),
                ("in.axis(left_up, left_down); move(left, right)",
                 '"left-down left-up"'),
                ("in.pointer(); down = in.held(pb::Action::serve);",
                 '"serve" data-pointer')]:
            self.assertEqual(f"data-actions={wanted}",
                             controls({"a.cpp": code.encode()}))

    def test_a_finger_is_held_however_the_code_waits_for_it_to_lift(self):
        def is_held(code):
            code = code.replace("HELD", "in.held(pb::Action::serve)")
            return "data-pointer" in controls(
                {"a.cpp": f"in.pointer(); {code}".encode()})

        for code in ["bool down = HELD, up = was && !down;", "bool a{HELD};",
                     "if (HELD) aiming = true; else if (aiming) shoot();",
                     "if (was && HELD == false)", "if (!HELD || late)",
                     "std::exchange(was, in.held( serve ))"]:
            self.assertTrue(is_held(code), code)
        for code in ["jump(HELD || up);", "jump(up ||\n    HELD);",
                     "in.pressed(serve);", "// down = HELD;"]:
            self.assertFalse(is_held(code), code)
