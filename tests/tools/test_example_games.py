"""The games of docs/games.md, played by flags. games/ has their rules."""

from programs import SceneTest, counters, example

PICTURED = {
    "air-hockey": "--ball 230,330,0,0 --point 180,352@1-10 "
                  "--point 260,318@11-99 --frames 24",
    "blank": "--seed 3 --press serve@1 --press right@8-20 --frames 16",
    "pachinko": "--point 390,0@1-20 --point 350,0@21-45 --point 470,0@46-99 "
                "--press serve@1 --press serve@30 --frames 64",
    "pool": "--point 520,308 --frames 1",
    "ricochet": "--point 420,300@1-3 --point 700,380@4-99 --press serve@1 "
                "--frames 48",
}


class Games(SceneTest):
    def test_the_pictures_on_the_page_are_fresh(self):
        for name, flags in PICTURED.items():
            example(name, *flags.split(), "--trail", 0,
                    "--picture", self.picture)
            self.assert_fresh(f"{name}.svg")

    def test_the_mallet_follows_the_pointer_or_the_keys_into_the_puck(self):
        for steer in ("--point=300,300", "--press=right"):
            puck = counters("air-hockey", "--ball=230,300,0,0", "--frames=12",
                            steer)
            self.assertGreater(puck["vx"], 600)

    def test_a_ball_drops_as_the_button_comes_up(self):
        flags = "--point=100,0", "--press=serve@1-9"
        held = counters("pachinko", *flags, "--frames=9")
        self.assertEqual((held["x"], held["vy"], held["balls"]), (100, 0, 15))
        self.assertEqual(
            counters("pachinko", *flags, "--frames=10")["balls"], 14)

    def test_the_further_the_pointer_the_harder_the_shot(self):
        for point, velocity in {"330,300": (400, 0),
                                "230,100": (0, -800)}.items():
            shot = counters("pool", "--point", point, "--press=serve@1",
                            "--frames=2")
            self.assertEqual((shot["vx"], shot["vy"]), velocity)
