"""paddleball-lab, from its command line to its output."""

import os
import shutil
import subprocess
import unittest

from programs import (ROOT, SceneTest, assert_refused, blocks, command,
                      output, play, run)

PAGE = "scene-files.md"


def ball(name="ball", position=(0, 0), **settings):
    return {"name": name, "position": position, "ball": settings}


def paddle(name, x, **settings):
    return {"name": name, "position": [x, 0],
            "ball_collider": {"half_extents": [8, 48], "kind": "Paddle"},
            "paddle": {"control": "Input", "speed": 60, **settings}}


class Lab(SceneTest):
    def test_the_example_and_the_error_on_the_page_are_real(self):
        scene, report = blocks(PAGE, "json")
        self.file.write_text(scene)
        flags = "--headless", "--fps", 10, "--frames", 1
        self.assertEqual(output("lab", self.file, *flags), report)
        self.file.write_text(scene.replace('"velocity"', '"speed"'))
        result = run("lab", "shot.json", *flags, cwd=self.file.parent)
        assert_refused(self, result, blocks(PAGE, "text")[0])

    def test_the_picture_on_the_page_is_fresh(self):
        kept = ROOT / "docs" / "pictures" / "lab.svg"
        fresh = kept if "REDRAW" in os.environ else self.picture
        output("lab", "scenes/breakout.json", "--press", "serve@2", "--press",
               "right@60-87", "--frames", 150, "--picture", fresh)
        self.assertTrue(fresh.read_bytes() == kept.read_bytes(),
                        "lab.svg is stale: run this with REDRAW=1 set")

    def test_an_empty_scene_has_every_key(self):
        self.assertEqual(play(self.scene()), {
            "balls": {}, "paddles": {}, "bricks": {}, "events": [],
            "dropped_time": 0})

    def test_numbers_and_names_round_trip(self):
        name = 'a "b" \\ / é \U0001F3D3'
        place = [0.1 + 0.2, 5e-324]
        got = play(self.scene(ball(name, place)), "--frames", 0)["balls"]
        self.assertEqual([got[name]["x"], got[name]["y"]], place)

    def test_a_brick_event_has_its_step_and_time(self):
        report = play("scenes/bugs/brick-side.json", "--fps", 16)
        self.assertEqual(report["bricks"], {"a": {"hits_left": 1}})
        event, = report["events"]
        self.assertAlmostEqual(event.pop("time"), 0.1 - 1 / 16)
        self.assertAlmostEqual(event.pop("speed"), (100**2 + 20**2) ** 0.5)
        self.assertEqual(event, {
            "step": 1, "ball": "ball", "kind": "brick", "other": "a", "x": -25,
            "y": -2, "points": 3, "hits_left": 1, "destroyed": False})

    def test_dropped_time_is_summed_over_the_steps(self):
        report = play("scenes/bugs/out-of-bounces.json", "--fps", 0.5,
                      "--frames", 2)
        self.assertAlmostEqual(report["dropped_time"], 1.1 + 1.2)

    def paddles_after(self, scene, *presses):
        flags = [f"--press={press}" for press in presses]
        paddles = play(scene, "--frames", 10, *flags)["paddles"].values()
        return [(round(p["x"], 6), round(p["y"], 6)) for p in paddles]

    def test_each_input_paddle_has_its_keys(self):
        scene = self.scene(paddle("r", 200), paddle("l", 100),
                           paddle("h", 0, axis="Horizontal"),
                           paddle("still", 300, control="None"))
        self.assertEqual(
            self.paddles_after(scene, "left-up", "right-down@1-4", "left@2"),
            [(200, 4), (100, -10), (-1, 0), (300, 0)])

    def test_the_file_steers_a_lone_paddle_until_a_key_does(self):
        scene = self.scene(paddle("p", 0), commands=[
            {"step": 0, "call": "paddle_set_input", "args": ["p", 1]}])
        self.assertEqual(self.paddles_after(scene, "left@3"), [(0, 10)])
        for key in "left-up", "right-up":
            self.assertEqual(self.paddles_after(scene, key + "@9"), [(0, 7)])

    def test_pong_is_served_again_after_a_goal(self):
        events = play("scenes/pong.json", "--frames", 4000,
                      "--press", "serve@2000")["events"]
        self.assertIn("computer", [event["other"] for event in events])
        self.assertEqual([event["kind"] for event in events].count("goal"), 2)

    def test_breakout_waits_for_the_serve(self):
        held = play("scenes/breakout.json", "--press", "left")["balls"]["ball"]
        self.assertEqual((held["held"], held["x"]), (True, 84))
        served = play("scenes/breakout.json", "--press", "serve@2")
        self.assertTrue(served["events"][0]["destroyed"])

    def test_a_scene_of_any_size_or_place_fits_the_view(self):
        def drawn(*entities):
            output("lab", self.scene(*entities), "--picture", self.picture)
            return self.picture.read_text()

        pictures = {
            drawn(ball("a", [far, far], half_extents=[far / 64] * 2),
                  ball("b", [3 * far, far], half_extents=[far / 64] * 2))
            for far in [2.0**-20, 1, 2.0**30, 2.0**300]}
        self.assertEqual(len(pictures), 1)
        self.assertNotIn(drawn(), pictures)

    def test_bad_input_is_one_line_and_status_2(self):
        good = self.scene()
        for words, message in [
                ([], "name a scene file"),
                (["no-such.json"], "no-such.json: cannot be read"),
                (["scenes"], "scenes: cannot be read"),
                (["LICENSE"], "LICENSE:1:1: not valid JSON"),
                ([good, "--fps", 0], "--fps"),
                ([good, "--frames", -1], "--frames"),
                ([good, "--ball", "1,2,3,4"], "--ball")]:
            assert_refused(self, run("lab", "--headless", *words), message)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full:
            result = run("lab", self.scene(), "--headless", stdout=full)
        assert_refused(self, result, "cannot write")

    @unittest.skipUnless(shutil.which("xvfb-run"), "needs xvfb-run")
    def test_the_window_opens_and_plays(self):
        words = command("lab", ROOT / "scenes" / "pong.json", "--frames", 3)
        result = subprocess.run(
            ["xvfb-run", "-a", *words], timeout=120, capture_output=True,
            text=True, env={**os.environ, "LSAN_OPTIONS": "detect_leaks=0"})
        self.assertEqual((result.returncode, result.stdout), (0, ""))
