"""The check for any game, on one that is nothing like ours."""
# Slow: each case compiles.

import csv
import re

from learner import LearnerTest

GAME = """
#include <paddleball/app.hpp>
#include <cmath>
#include <cstdlib>
#include <vector>
namespace pb = paddleball;
struct Comet {
    pb::Vec2 at{100, 100}, going{90, 40};
    double ship = 400;
    double boost = 0;
    std::vector<int> shots{0, 0};
    explicit Comet(const pb::Setup&) {}
    void update(const pb::Input& keys, double dt) {
        at += going * dt;
        going = going * std::exp(-0.6 * dt);
        ship += keys.axis(pb::Action::left, pb::Action::right) * 300 * dt;
        if (keys.held(pb::Action::left)) { ship += boost; }
        if (keys.pressed(pb::Action::serve)) { /* fire */ }
    }
    void draw(pb::Canvas& pen) const {
        pen.ball(at, going, 5);
        pen.circle({ship, 500}, 20);
    }
};
int main(int count, char** words) { return pb::run<Comet>(count, words); }
"""


class AnyGame(LearnerTest):
    def setUp(self):
        super().setUp()
        self.folder = self.workspace / "games/comet"
        self.folder.mkdir(parents=True)

    def check(self, old, new, status):
        self.assertIn(old, GAME)
        (self.folder / "comet.cpp").write_text(GAME.replace(old, new))
        return self.course("check", "--game", status=status)

    def test_a_sound_game_passes_and_its_slips_are_found(self):
        self.assertIn("7 passed, 0 failed\n", self.check("", "", 0))
        fire = "/* fire */"
        for old, new, status, wanted in [
                (fire, "shots[shots[0]++ + 1] = 1;", 1, r"comet.cpp:\d+"),
                (fire, "ship = ship / boost;", 1, "infinite, or NaN"),
                (fire, "for (volatile bool on = true; on;) {}", 1, "endless"),
                ("boost = 0", "boost", 1, "never given a value"),
                (fire, "ship = std::rand() % 800;", 1, "do not follow --seed"),
                ("std::exp(-0.6 * dt)", "0.99", 0, "note  play does not"),
                ("300 * dt", "5", 0, "a key moves something")]:
            with self.subTest(new):
                report = self.check(old, new, status)
                self.assertRegex(report, wanted)

    def test_a_finding_s_flags_show_it(self):
        report = self.check("/* fire */", "shots[shots[0]++ + 1] = 1;", 1)
        words = re.search(r"Watch it:  \S+ (.*)", report)[1].split()
        process = self.launch(*words, "--headless", "--frames", 2000)
        process.communicate()
        self.assertGreater(process.returncode, 2)

    def test_a_class_s_games_are_marked(self):
        (self.home / "class").mkdir()
        (self.folder / "comet.cpp").write_text(GAME)
        self.course("submit", "class/ada.zip")
        (self.folder / "comet.cpp").write_text(
            GAME.replace("/* fire */", "ship = ship / boost;"))
        self.course("submit", "class/bob.zip")
        self.folder.rename(self.folder.with_name("other"))
        self.course("submit", "class/cy.zip")
        self.course("grade", "games/comet", "class", "--csv", "marks.csv",
                    "--feedback", "notes")
        with open(self.home / "marks.csv", encoding="utf-8-sig") as table:
            self.assertEqual(
                [("passed", "7"), ("failed", "6"), ("missing", "0")],
                [(row["result"], row["score"])
                 for row in csv.DictReader(table)])
        [notes] = self.home.glob("notes/bob*")
        self.assertIn("run mine --game comet --", notes.read_text())
