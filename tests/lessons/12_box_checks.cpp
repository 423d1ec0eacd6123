// Whole boxes, and the nearest of them: ray-cast to swept-goals.
#include "pong.hpp"

namespace {

// Puts the ball's centre at `point` after 0.08 s, and plays on to 0.1 s.
Shot through(pb::Vec2 point, pb::Vec2 velocity) {
    return {point - velocity * 0.08, velocity, 6};
}

} // namespace

TEST_CASE("6000 units a second cannot pass a paddle", "[ray-cast]") {
    const int furthest = reached("bricks") ? 330 : 740;
    for (const Side side : human_sides()) {
        for (int x = 46; x <= furthest; x += 20) {
            for (const double y : {253, 277, 300, 347}) {
                return_of({{1.0 * x, y}, {-6000, 0}, 2, 10}, side);
            }
        }
    }
}

TEST_CASE("a paddle's ends mirror the ball", "[ray-cast]") {
    for (const Side side : human_sides()) {
        for (const double down : {1, -1}) {
            for (const double vx : {0, 100, -100}) {
                const Moment end = expect_leaves(
                    through({30, 300 - 48 * down}, {vx, 470 * down}), side,
                    {vx, -470 * down},
                    "A ball that lands on the end of a paddle should bounce "
                    "off as from a wall.");
                expect(end.counter("rally") == 0,
                       "A paddle's end should not add to the rally.",
                       "The rally became ", end.counter("rally"), ".");
            }
        }
    }
}

TEST_CASE("a paddle's back is solid", "[ray-cast]") {
    for (const Side side : human_sides()) {
        const Replay replay = shoot({{10, 300}, {300, 0}, 8}, side);
        expect(closest(replay, &pb::Vec2::x, mirror_x(side, 30)) > 0 &&
                   inward(side, replay.back()) <= 0,
               "A ball behind a paddle should bounce off its back, toward the "
               "goal.",
               "It ended at ", replay.back().position(), " with velocity ",
               replay.back().velocity(), ".");
    }
}

TEST_CASE("a ball that is never in both slabs at once flies on", "[ray-cast]") {
    for (const Side side : human_sides()) {
        for (const double down : {1, -1}) {
            const double end = 300 + 58 * down; // just clear of a corner
            for (const Shot& shot : {through({48, end}, {-300, 300 * down}),
                                     through({48, end}, {300, -300 * down}),
                                     through({48, 300}, {0, 900 * down}),
                                     through({12, 300}, {0, 900 * down}),
                                     through({30, end}, {-300, 0})}) {
                expect_leaves(shot, side, shot.velocity,
                              "This ball just misses, and should fly on.");
            }
        }
    }
}

TEST_CASE("sliding along a face is not a hit", "[swept-box][until-library]") {
    for (const double y : {244, 356}) {
        const Moment end = shoot({{70, y}, {-900, 0}, 3}).back();
        expect(about(end.position(), {25, y}),
               "A ball that just slides along the paddle's end should fly on.",
               "After 3 frames it was at ", end.position(), ".");
    }
}

TEST_CASE("sliding along a face does not divide zero by zero", "[ray-cast]") {
    // Whether the faces have grown yet or not, one of each pair is on a line.
    for (const double out : {0, 8}) {
        for (const double way : {-1, 1}) {
            for (const Shot& shot :
                 {through({30 + (8 + out) * way, 240}, {0, 300}),
                  through({50, 300 + (48 + out) * way}, {-900, 0})}) {
                for (const Moment& now : shoot(shot)) {
                    now.ball(); // fails, and says why, if it is not a number
                }
            }
        }
    }
}

TEST_CASE("a ball that ends a frame on the face is still returned",
          "[ray-cast]") {
    // Rounding leaves each a hair short of the face, or a hair inside it.
    for (const Side side : human_sides()) {
        for (const double face : {38.0, contact_x}) {
            for (int speed = 200; speed < 1000; speed += 70) {
                return_of({{face + speed / 20.0, 300}, {-1.0 * speed, 0}, 8},
                          side);
            }
        }
    }
}

TEST_CASE("the ball's edge stops at the paddle", "[swept-box]") {
    for (const Side side : human_sides()) {
        const auto expect_gap = [side](const Shot& shot, double pb::Vec2::*axis,
                                       double line, std::string_view face) {
            const double gap = closest(shoot(shot, side), axis, line);
            expect(gap > 7.999 && gap < 9.1,
                   "The ball should turn with its centre one radius (8 units) "
                   "from the paddle, on every side.",
                   "It turned ", gap, " units from its ", face, ".");
        };
        expect_gap({{50.5, 300}, {-60, 0}, 20}, &pb::Vec2::x,
                   mirror_x(side, 38), "front");
        expect_gap({{9.5, 300}, {60, 0}, 20}, &pb::Vec2::x, mirror_x(side, 22),
                   "back");
        expect_gap({{30, 239.5}, {0, 60}, 20}, &pb::Vec2::y, 252, "top");
        expect_gap({{30, 360.5}, {0, -60}, 20}, &pb::Vec2::y, 348, "bottom");
    }
}

TEST_CASE("a ball that clips a paddle's corner is returned", "[swept-box]") {
    for (const Side side : human_sides()) {
        for (const double down : {1, -1}) {
            return_of({{100, 300 + 53 * down}, {-470, 0}, 10}, side);
            return_of(through({46, 300 + 54 * down}, {-300, 300 * down}), side);
        }
    }
}

TEST_CASE("of two paddles in the way, the nearer is hit", "[nearest-hit]") {
    for (const Side side : human_sides()) {
        const Moment end = shoot({{10, 300}, {9000, 0}, 1, 10}, side).back();
        expect(mirror_x(side, end.position().x) < 30 &&
                   end.counter("rally") < 2,
               say("This shot starts behind the ", name_of(side),
                   " paddle and could reach both in one frame. It should "
                   "bounce off the nearer, and only that."),
               "It ended at ", end.position(), " with a rally of ",
               end.counter("rally"), ".");
    }
}

TEST_CASE("a fast ball never sinks into a wall", "[swept-walls]") {
    for (const double down : {-1, 1}) {
        for (const double x : {12, 200, 600, 780}) {
            const Replay replay =
                shoot({{x, 300 + 200 * down}, {30, 1100 * down}, 4, 30});
            const double gap = closest(replay, &pb::Vec2::y, 300 + 300 * down);
            expect(gap > 7.999,
                   "The ball should turn as its edge meets the wall, however "
                   "far it moves in a frame.",
                   "It sank ", 8 - gap, " units in.");
        }
    }
}

TEST_CASE("a goal stops the ball on the line", "[swept-goals]") {
    for (const Side side : {Side::left, Side::right}) {
        for (const double down : {-1, 1}) {
            // The second shot goes exactly into the court's corner.
            for (const double off : {200, 292}) {
                const pb::Vec2 stop{8, 300 + off * down};
                const pb::Vec2 velocity{-800, (off == 292 ? 800 : 200) * down};
                const Moment end =
                    shoot({stop - velocity / 8, velocity, 6, 30}, side).back();
                expect(end.goals() == 1, "This shot should score one goal.",
                       "It scored ", end.goals(), ".");
                const pb::Vec2 wanted{mirror_x(side, stop.x), stop.y};
                expect(about(end.position(), wanted),
                       say("The ball should stop as its edge meets the goal, "
                           "with its centre at ",
                           wanted, "."),
                       "It stopped at ", end.position(), ".");
            }
        }
    }
}
