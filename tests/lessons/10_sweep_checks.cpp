// A ball that never tunnels: substeps to swept-goals.
#include "pong.hpp"

TEST_CASE("a fast ball is returned on a slow machine", "[substeps]") {
    for (const Side side : human_sides()) {
        for (const double speed : {1150, 3000}) {
            for (int x = 125; x < 225; x += 5) {
                return_of({{1.0 * x, 300}, {-speed, 0}, 6, 30}, side);
            }
        }
    }
}

TEST_CASE("the bounce uses the exact point of impact", "[time-of-impact]") {
    for (const Side side : human_sides()) {
        for (const double x : {100, 103, 109}) {
            const Moment turn = return_of({{x, 250}, {-700, 700}, 5, 30}, side);
            // At 45 degrees the ball drops as far as it travels. It may turn
            // as its edge arrives (x = 46) or as its centre does (x = 38).
            const auto angle_at = [x](double turn_x) {
                return (250 + (x - turn_x) - 300) / 56 * 50;
            };
            const double angle = angle_of(turn.velocity());
            const double nearer_x = reached("swept-box") ? contact_x : 38;
            expect(about(angle, angle_at(nearer_x), 0.01) ||
                       about(angle, angle_at(contact_x), 0.01),
                   say("The angle should come from where the ball's path meets "
                       "the paddle, which makes it ",
                       angle_at(nearer_x), " degrees."),
                   "It left at ", angle,
                   " degrees, as if it hit a little sooner or later.");
        }
    }
}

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

TEST_CASE("a paddle's ends and back are solid", "[ray-cast]") {
    for (const Side side : human_sides()) {
        for (const double down : {1, -1}) {
            const pb::Vec2 start{30, 300 - 150 * down};
            const Moment end = shoot({start, {0, 470 * down}, 20}, side).back();
            expect(about(end.velocity(), {0, -470 * down}),
                   "A ball that lands on the end of a paddle should bounce "
                   "straight back, no faster.",
                   "It ended at ", end.position(), " with velocity ",
                   end.velocity(), ".");
        }
        const Replay replay = shoot({{10, 300}, {300, 0}, 8}, side);
        expect(closest(replay, &pb::Vec2::x, mirror_x(side, 30)) > 0,
               "A ball behind a paddle should bounce off its back.",
               "It came through to ", replay.back().position(), ".");
    }
}

TEST_CASE("a ball that clips a paddle's corner is returned", "[swept-box]") {
    for (const Side side : human_sides()) {
        for (const double y : {247, 353}) {
            return_of({{100, y}, {-470, 0}}, side);
        }
    }
}

TEST_CASE("the ball's edge stops at the paddle", "[swept-box]") {
    for (const Side side : human_sides()) {
        const double face = mirror_x(side, 38);
        const double front = closest(shoot({{70.5, 300}, {-60, 0}, 40}, side),
                                     &pb::Vec2::x, face);
        const double top =
            closest(shoot({{30, 220.5}, {0, 60}, 40}, side), &pb::Vec2::y, 252);
        for (const double gap : {front, top}) {
            expect(gap > 7.999 && gap < 9.1,
                   "The ball should turn with its centre one radius (8 units) "
                   "from the paddle, at its face and at its ends.",
                   "It turned ", gap, " units from its ",
                   gap == front ? "face." : "end.");
        }
    }
}

TEST_CASE("of two paddles in the way, the nearer is hit", "[nearest-hit]") {
    for (const Side side : human_sides()) {
        const Moment end = shoot({{10, 300}, {9000, 0}, 1, 10}, side).back();
        expect(mirror_x(side, end.position().x) < 30,
               say("This shot starts behind the ", name_of(side),
                   " paddle and could reach both in one frame. It should "
                   "bounce off the nearer."),
               "It went through, to ", end.position(), ".");
    }
}

TEST_CASE("a fast ball never sinks into a wall", "[swept-walls]") {
    for (const double down : {-1, 1}) {
        const Replay replay =
            shoot({{200, 300 + 200 * down}, {300, 1100 * down}, 6, 30});
        const double gap = closest(replay, &pb::Vec2::y, 300 + 300 * down);
        expect(gap > 7.999,
               "The ball should turn as its edge meets the wall, however far "
               "it moves in a frame.",
               "It sank ", 8 - gap, " units in.");
    }
}

TEST_CASE("a goal stops the ball on the line", "[swept-goals]") {
    for (const Side side : {Side::left, Side::right}) {
        // The second shot goes exactly into the court's corner.
        for (const Shot& shot : {Shot{{140, 100}, {-1150, 0}, 6, 30},
                                 Shot{{108, 108}, {-800, -800}, 6, 30}}) {
            const Moment end = shoot(shot, side).back();
            expect(end.goals() == 1, "This shot should score one goal.",
                   "It scored ", end.goals(), ".");
            expect(about(end.position().x, mirror_x(side, 8)),
                   say("The ball should stop as its edge meets the goal, with "
                       "its centre at x = ",
                       mirror_x(side, 8), "."),
                   "It stopped at x = ", end.position().x, ".");
        }
    }
}
