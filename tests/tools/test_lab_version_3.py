"""paddleball-lab on scenes with forces."""

import json
import math

from programs import SceneTest, output, play

FALLS = {"velocity": [100, 0], "gravity": [0, 900]}


def ball(name="ball", position=(0, 0), **settings):
    return {"name": name, "position": position,
            "ball": {"radius": 8, **settings}}


def collider(name, position, **shape):
    return {"name": name, "position": position, "ball_collider": shape}


class Version3(SceneTest):
    version = 3

    def after(self, seconds, *flags):
        """The reports on the scene at three frame rates."""
        return [play(self.file, "--fps", fps, "--frames", round(seconds * fps),
                     *flags) for fps in (2, 60, 144)]

    def assert_ball(self, seconds, name="ball", within=1e-6, **expected):
        for report in self.after(seconds):
            for key, value in expected.items():
                self.assertAlmostEqual(report["balls"][name][key], value,
                                       delta=within, msg=key)

    def test_a_ball_falls_along_a_parabola(self):
        self.scene(ball(**FALLS))
        self.assert_ball(1, x=100, y=450, vx=100, vy=900)

    def test_a_dull_ball_bounces_lower_and_then_slides_in_silence(self):
        self.scene(ball(**FALLS, bounciness=0.5),
                   collider("floor", [0, 468], half_extents=[5000, 10]))
        self.assert_ball(1.5, y=337.5, vy=0, within=0.01)
        self.assert_ball(3.5, x=350, y=450, vx=100, vy=0, within=0.01)
        for sooner, later in zip(self.after(3.5), self.after(6)):
            self.assertEqual(sooner["events"], later["events"])

    def test_friction_stops_a_ball(self):
        self.scene(ball(velocity=[300, 0], friction=100))
        self.assert_ball(3, x=450, speed=0)
        self.assert_ball(5, x=450, speed=0, moving=False)

    def test_drag_takes_a_share_of_the_speed(self):
        self.scene(ball(velocity=[300, 0], drag=1))
        self.assert_ball(1, x=300 - 300 / math.e, vx=300 / math.e)

    def test_a_light_ball_rebounds_from_a_heavy_one(self):
        self.scene(ball(velocity=[300, 0], mass=1),
                   ball("heavy", [100, 0], mass=3))
        self.assert_ball(1, vx=-150)
        self.assert_ball(1, "heavy", vx=150)
        for report in self.after(1, "--details"):
            (event,) = report["events"]
            self.assertEqual(
                [event[key] for key in ("kind", "ball", "other", "impact")],
                ["ball", "ball", "heavy", 300])

    def test_a_glide_strikes_a_ball_at_rest(self):
        self.scene(ball(mass=1), collider("bat", [-100, 0], radius=20),
                   commands=[{"step": 0, "call": "glide",
                              "args": ["bat", 400, 0, 1]}])
        self.assert_ball(0.5, vx=1000, vy=0)
        for report in self.after(0.5):
            self.assertAlmostEqual(report["glided"]["bat"]["x"], 150)
            self.assertAlmostEqual(report["glided"]["bat"]["vx"], 500)

    def test_the_pointer_drags_a_mallet_in_the_scene_s_units(self):
        scene = self.scene(ball(mass=1),
                           collider("mallet", [-30, 0], radius=20))
        flags = "--point", "-25,0@2", "--frames", 3
        report = play(scene, *flags)
        self.assertAlmostEqual(report["glided"]["mallet"]["x"], -25)
        self.assertAlmostEqual(report["balls"]["ball"]["vx"], 2 * 5 * 60)

        output("lab", scene, *flags, "--picture", self.picture)
        dragged = self.picture.read_text()
        glide = {"step": 1, "call": "glide",
                 "args": ["mallet", -25, 0, 1 / 60]}
        scene.write_text(json.dumps(
            {**json.loads(scene.read_text()), "commands": [glide]}))
        output("lab", scene, "--frames", 3, "--picture", self.picture)
        self.assertEqual(dragged, self.picture.read_text())

    def test_space_rolls_a_stopped_ball_again_as_the_file_did(self):
        self.scene(ball(velocity=[100, 0], friction=100))
        again = play(self.file, "--press", "serve@91", "--frames", 120)
        self.assertAlmostEqual(again["balls"]["ball"]["x"], 37.5)

    def test_the_picture_on_the_page_is_fresh(self):
        output("lab", "scenes/forces.json", "--frames", 66,
               "--picture", self.picture)
        self.assert_fresh("forces.svg")
