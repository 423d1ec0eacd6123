"""The eight ways to lay a scene on the table, and to read its report back."""

import copy
import itertools
from typing import NamedTuple

TRAVEL = {"min": -280, "max": 280}


class Symmetry(NamedTuple):
    """Multiplies x and y by these signs, and then may swap them."""

    x: int
    y: int
    swap: bool

    def size(self, pair):
        return list(pair[::-1] if self.swap else pair)

    def point(self, pair):
        return self.size([pair[0] * self.x, pair[1] * self.y])

    def scene(self, original):
        scene = copy.deepcopy(original)
        signs = {}
        for entity in scene["entities"]:
            entity["position"] = self.point(entity["position"])
            if "ball" in entity:
                ball = entity["ball"]
                ball["velocity"] = self.point(ball["velocity"])
                ball["half_extents"] = self.size(
                    ball.get("half_extents", [8, 8]))
            if "ball_collider" in entity:
                box = entity["ball_collider"]
                box["half_extents"] = self.size(box["half_extents"])
            if "paddle" in entity:
                signs[entity["name"]] = self.turn_paddle(entity["paddle"])
        for command in scene.get("commands", []):
            assert command["call"] == "paddle_set_input", "teach me this one"
            command["args"][1] *= signs[command["args"][0]]
        return scene

    def turn_paddle(self, paddle):
        """Returns the sign by which its travel was multiplied."""
        vertical = paddle.get("axis", "Vertical") == "Vertical"
        sign = self.y if vertical else self.x
        paddle["axis"] = "Vertical" if vertical != self.swap else "Horizontal"
        paddle["min"], paddle["max"] = sorted(
            sign * paddle.get(end, TRAVEL[end]) for end in TRAVEL)
        return sign

    def undo(self, report):
        for thing in [*report["balls"].values(), *report["paddles"].values(),
                      *report["events"]]:
            for x, y in ("x", "y"), ("vx", "vy"):
                if x in thing:
                    pair = self.size([thing[x], thing[y]])
                    thing[x], thing[y] = pair[0] * self.x, pair[1] * self.y
        return report


ALL = [Symmetry(*way)
       for way in itertools.product([1, -1], [1, -1], [False, True])]
