// Paddles that move and return the ball: paddles to push-out.
#include "pong.hpp"

namespace {

// Holds one key for `frames`, with the ball idling out of the way.
Moment hold(Side side, bool up, int frames, double fps = 60) {
    using pb::Action;
    const Action left = up ? Action::left_up : Action::left_down;
    const Action right = up ? Action::right_up : Action::right_down;
    const pb::Press press{side == Side::left ? left : right};
    return shoot({{200, 300}, {-1, 0}, frames, fps, 1, {press}}).back();
}

} // namespace

TEST_CASE("two paddles stand ready", "[paddles]") {
    const Moment idle = play("--ball 200,300,-1,0 --frames 5").back();
    for (const Side side : {Side::left, Side::right}) {
        const pb::Box box = idle.paddle(side);
        const pb::Vec2 home{mirror_x(side, 30), 300};
        expect(about(box.center, home) && about(box.half_extents, {8, 48}),
               say("The ", name_of(side), " paddle should wait at ", home,
                   " with half extents (8, 48)."),
               "It is at ", box.center, " with half extents ", box.half_extents,
               ".");
    }
}

TEST_CASE("each paddle follows its own keys", "[paddles]") {
    for (const Side side : human_sides()) {
        const Side other = side == Side::left ? Side::right : Side::left;
        for (const bool up : {true, false}) {
            for (const int fps : {60, 20}) {
                const Moment end = hold(side, up, fps / 4, fps);
                const double y = end.paddle(side).center.y;
                expect(about(y, up ? 160 : 440),
                       say("At 560 units a second, a quarter second of ",
                           name_of(side), up ? "-up" : "-down",
                           " should take that paddle from y = 300 to ",
                           up ? 160 : 440, "."),
                       "It reached ", y, ".");
                expect(about(end.paddle(other).center.y, 300),
                       "One player's keys should not move the other's paddle.",
                       "The ", name_of(other),
                       " paddle moved to y = ", end.paddle(other).center.y,
                       ".");
            }
        }
    }
}

TEST_CASE("a paddle stops 24 short of the walls", "[paddles]") {
    for (const Side side : human_sides()) {
        const double top = hold(side, true, 60).paddle(side).top();
        expect(about(top, 24), "The paddle's top edge should stop at y = 24.",
               "It got to ", top, ".");
        const double bottom = hold(side, false, 60).paddle(side).bottom();
        expect(about(bottom, 576),
               "The paddle's bottom edge should stop at y = 576.", "It got to ",
               bottom, ".");
    }
}

TEST_CASE("a paddle sends the ball back", "[paddle-overlap]") {
    for (const Side side : human_sides()) {
        for (const double y : {260, 300, 340}) {
            return_of({{100, y}, {-300, 0}}, side);
        }
    }
}

TEST_CASE("a paddle leaves alone a ball that misses it", "[paddle-overlap]") {
    const std::vector<Shot> misses{{{100, 243}, {-300, 0}, 17},
                                   {{100, 357}, {-300, 0}, 17},
                                   {{13, 300}, {-60, 0}, 3}};
    for (const Side side : human_sides()) {
        for (const Shot& shot : misses) {
            const Replay replay = shoot(shot, side);
            if (const Moment* turn = find_return(replay, side)) {
                fail("A ball that is above, below or already behind the "
                     "paddle should fly on.",
                     say("It turned round at ", turn->position(), "."));
            }
        }
    }
}

TEST_CASE("the ball's whole box counts against a paddle",
          "[paddle-overlap][until-time-of-impact]") {
    for (const Side side : human_sides()) {
        for (const double y : {247, 353}) {
            const double x = return_of({{70, y}, {-60, 0}}, side).position().x;
            expect(about(x, mirror_x(side, contact_x), 2.5),
                   say("The ball should turn as its edge meets the paddle, "
                       "with its centre at x = ",
                       mirror_x(side, contact_x), "."),
                   "It turned at x = ", x, ".");
        }
    }
}

TEST_CASE("the ball does not stick in a paddle",
          "[push-out][until-time-of-impact]") {
    for (const Side side : human_sides()) {
        for (const double down : {1, -1}) {
            const Replay replay =
                shoot({{60, 300 - 65 * down}, {-300, 120 * down}}, side);
            expect(turns(replay, &pb::Vec2::x) == 1,
                   "The ball should leave the paddle after one bounce.",
                   "It changed direction ", turns(replay, &pb::Vec2::x),
                   " times in 30 frames.");
            for (const Moment& moment : replay) {
                const double depth =
                    depth_in(moment.ball(), moment.paddle(side));
                expect(depth < 1e-3,
                       "The ball should be moved clear of the paddle in the "
                       "frame in which it hits.",
                       "In frame ", moment.number, " it was ", depth,
                       " units inside.");
            }
        }
    }
}
