"""paddleball-lab on scenes of version 2, and the examples beside it."""

import re

from programs import (ROOT, SceneTest, assert_refused, counters, example,
                      output, play, run)


def ball(position, velocity, **more):
    return {"name": "ball", "position": position,
            "ball": {"velocity": velocity, **more}}


def collider(name, position, **shape):
    return {"name": name, "position": position, "ball_collider": shape}


class Version2(SceneTest):
    version = 2

    def test_the_worked_examples_in_the_manual(self):
        corner = play(self.scene(
            ball([4, 0], [0, -300], radius=8),
            collider("box", [-20, -110], half_extents=[20, 10])))
        self.assertAlmostEqual(corner["balls"]["ball"]["vx"], 259.8076, 4)
        self.assertAlmostEqual(corner["balls"]["ball"]["vy"], 150, 4)
        slope = play(self.scene(
            ball([0, 0], [100, 0], radius=8),
            collider("slope", [100, 0], half_segment=[50, 50])),
            "--frames", 120)
        self.assertAlmostEqual(slope["balls"]["ball"]["x"], 88.6863, 4)
        self.assertAlmostEqual(slope["balls"]["ball"]["y"], 111.3137, 4)

    def test_a_sensor_event_and_its_details(self):
        ring = collider("ring", [100, 0], radius=42, kind="Sensor")
        scene = self.scene(ball([0, 0], [100, 0], radius=8),
                           {**ring, "tag": 2**64 - 1})
        usual = {"step": 0, "time": 0.5, "ball": "ball", "kind": "sensor",
                 "other": "ring", "x": 50, "y": 0, "speed": 100}
        self.assertEqual(play(scene, "--fps", 1)["events"], [usual])
        self.assertEqual(play(scene, "--fps", 1, "--details")["events"], [{
            **usual, "vx": 100, "vy": 0, "normal_x": -1, "normal_y": 0,
            "ball_tag": 0, "other_tag": 2**64 - 1}])

    def test_a_run_of_endless_bounces_is_refused(self):
        scene = self.scene(
            ball([0, 0], [1e12, 0]),
            collider("left", [-50, 0], half_extents=[5, 50]),
            collider("right", [50, 0], half_extents=[5, 50]),
            max_bounces=1_000_000)
        assert_refused(self, run("lab", scene, "--headless"),
                       "1000000 events a step", "--frames")

    def test_so_is_one_step_that_would_use_up_the_memory(self):
        balls = [{**ball([0, 0], [1e12, 0]), "name": f"ball {n}"}
                 for n in range(999)]
        scene = self.scene(
            *balls,
            collider("left", [-50, 0], half_extents=[5, 50]),
            collider("right", [50, 0], half_extents=[5, 50]),
            max_bounces=100_000)
        assert_refused(self, run("lab", scene, "--headless"),
                       "at least 5100000 events a step", "max_bounces")

    def test_shapes_of_any_size_can_be_drawn(self):
        scene = self.scene(
            ball([0, 0], [100, 0], radius=8),
            collider("planet", [0, 1e90], radius=1e90),
            collider("rail", [50, 0], half_segment=[1e90, 1e90], radius=2),
            collider("ring", [0, 0], radius=1e9, kind="Sensor"))
        output("lab", scene, "--zoom", "0,0,400", "--picture", self.picture)
        self.assertNotRegex(self.picture.read_text(), r"nan|inf|\d{9}|e\+")

    def test_the_table_of_pegs_keeps_its_ball_until_the_drain(self):
        events = play("scenes/pegs.json", "--frames", 6000)["events"]
        self.assertEqual(events[-1]["other"], "drain")
        self.assertLessEqual({"wall", "brick"}, {e["kind"] for e in events})
        output("lab", "scenes/pegs.json", "--frames", 130, "--aim",
               "--picture", self.picture)
        self.assert_fresh("pegs.svg")

    def test_the_arkanoid_catches_fire(self):
        keys = ["--press=serve@2", "--press=right@140-149",
                "--press=serve@200"]
        falling = counters("arkanoid", *keys, "--frames=170")
        self.assertEqual(falling["fire"], 0)
        burning = counters("arkanoid", *keys, "--frames=272")
        self.assertGreater(burning["fire"], 0)
        self.assertGreater(burning["score"], 4 * 7)
        self.assertLess(burning["vy"], 0)
        example("arkanoid", *keys, "--frames=272", "--picture", self.picture)
        self.assert_fresh("arkanoid.svg")

    def test_the_shooter_scores_what_was_in_sight(self):
        in_sight = counters("shooter", "--frames=1")["in_sight"]
        self.assertGreater(in_sight, 0)
        after = counters("shooter", "--press=serve@1", "--frames=120")
        self.assertEqual(after["score"], in_sight)
        example("shooter", "--frames", 1, "--picture", self.picture)
        self.assert_fresh("shooter.svg")

    def test_the_reference_s_examples_print_what_they_say(self):
        source = (ROOT / "docs/examples/world.cpp").read_text("utf-8")
        promised = re.findall(r"// prints (.*)", source)
        self.assertGreater(len(promised), 10)
        self.assertEqual("".join(promised), example("world").replace("\n", ""))
