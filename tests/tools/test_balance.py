"""paddleball-balance, from its command line to its output."""

import csv
import unittest

from programs import assert_refused, blocks, output, run, words_of

ONE_AI = {"ai-speed": 320, "ai-error": 50, "ai-predict": "yes",
          "ball-speed": 1150, "shots": 400}


def rows(**changes):
    flags = {**ONE_AI, **{k.replace("_", "-"): v for k, v in changes.items()}}
    words = [f"--{name}={value}" for name, value in flags.items()]
    return list(csv.DictReader(output("balance", "--csv", *words).split()))


def figures(**changes):
    return [float(row["returns_per_miss"]) for row in rows(**changes)]


class Balance(unittest.TestCase):
    def test_the_table_on_the_page_is_real(self):
        line, table = blocks("balance.md", "console")[0].split("\n", 1)
        self.assertEqual(output("balance", *words_of(line[2:])), table)

    def test_each_handicap_costs_returns(self):
        for handicap in [{"ai_speed": "900,400,200"},
                         {"ai_error": "0,100,300"},
                         {"ai_reaction": "0,0.3,0.6"},
                         {"ball_speed": "470,1150,10000"}]:
            best, middle, worst = figures(**handicap)
            self.assertTrue(best > middle > worst, handicap)
        self.assertGreater(figures(), figures(ai_predict="no"))
        self.assertGreater(figures(ball_speed=600),
                           figures(ball_speed=600, speed_gain=200))

    def test_a_paddle_that_stands_still_returns_its_share_of_the_court(self):
        # It covers 112 of the 584 units that the ball's centre can reach.
        row, = rows(ai_speed=0, shots=4000)
        self.assertLess(float(row["low"]), 112 / (584 - 112))
        self.assertGreater(float(row["high"]), 112 / (584 - 112))

    def test_the_interval_is_wilsons(self):
        # Its ends are the chances from which the sample is 1.96 errors away.
        row, = rows()
        self.assertEqual(int(row["returns"]) + int(row["misses"]), 400)
        for end in "low", "high":
            chance = 1 / (1 + float(row[end]))
            error = (400 * chance * (1 - chance)) ** 0.5
            self.assertAlmostEqual(
                abs(int(row["misses"]) - 400 * chance) / error, 1.96, 2)

    def test_no_miss_gives_only_a_lower_bound(self):
        row, = rows(ai_speed=9000, ai_error=0, shots=4)
        self.assertEqual([row[key] for key in list(row)[-5:]],
                         ["4", "0", "", "1.0413", ""])
        self.assertIn("no miss (over 1.0)", output(
            "balance", "--ai-speed=9000", "--ai-error=0", "--shots=4"))

    def test_the_seed_decides_the_sample(self):
        self.assertEqual(rows(seed=5), rows(seed=5))
        self.assertNotEqual(rows(seed=5), rows(seed=6))

    def test_a_bad_flag_is_named(self):
        for flag in ["--ai-speed=1,,2", "--ai-speed=1,", "--ai-error=-1",
                     "--ai-reaction=nan", "--ai-predict=maybe", "--shots=0",
                     "--ball-speed=0", "--speed-gain=x", "--seed=-1", "--fps",
                     "--ai-error=" + ",".join("1" * 11)]:
            assert_refused(self, run("balance", flag), flag.split("=")[0])
