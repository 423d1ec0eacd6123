// The exercises about the paddles: paddles to push-out.
#include "pong.hpp"

namespace {

double left_y(const Moment& moment) {
    return moment.paddle(Side::left).center.y;
}

// The left paddle's velocity during a frame of a run at 60 a second.
double left_velocity(const Replay& replay, int frame) {
    return (left_y(replay[frame]) - left_y(replay[frame - 1])) * 60;
}

} // namespace

TEST_CASE("a paddle gathers speed and loses it", "[exercise-heavy-paddles]") {
    const Replay replay = play("--press left-down@1-15 --frames 30");
    for (const auto& [frame, wanted] :
         {std::pair{6, 280}, {15, 560}, {21, 280}, {30, 0}}) {
        expect(about(left_velocity(replay, frame), wanted, 50),
               say("With S held for 15 frames, the paddle should be moving at "
                   "about ",
                   wanted, " in frame ", frame, "."),
               "It was moving at ", left_velocity(replay, frame), ".");
    }
    const Moment end = play("--fps 240 --press right-up --frames 48").back();
    expect(about(end.paddle(Side::right).center.y, 244, 3),
           "At any frame rate, 0.2 seconds of the up arrow should take the "
           "right paddle to about y = 244.",
           "It reached ", end.paddle(Side::right).center.y, ".");
}

TEST_CASE("the end of its travel stops a paddle", "[exercise-heavy-paddles]") {
    const Replay replay =
        play("--press left-up@1-60 --press left-down@61-66 --frames 66");
    expect(about(left_y(replay[60]), 72),
           "The paddle's centre should still stop at y = 72.", "It got to ",
           left_y(replay[60]), ".");
    expect(about(left_velocity(replay, 66), 280, 50),
           "A paddle should leave the end of its travel from rest, reaching "
           "about 280 in six frames.",
           "It was moving at ", left_velocity(replay, 66), ".");
}

TEST_CASE("a ball that starts in a paddle is freed",
          "[exercise-spawned-inside]") {
    for (const Side side : {Side::left, Side::right}) {
        for (const pb::Vec2 start : {pb::Vec2{30, 300}, {20, 340}, {40, 250}}) {
            const Moment first = shoot({start, {120, 0}, 1}, side).back();
            const pb::Vec2 wanted{mirror_x(side, contact_x + 2), start.y};
            expect(about(first.position(), wanted, 3) &&
                       about(inward(side, first), 120),
                   say("The ball should be set against the paddle's face and "
                       "fly on into the court, reaching about ",
                       wanted, " in frame 1."),
                   "It was at ", first.position(), " with velocity ",
                   first.velocity(), ".");
        }
    }
}

TEST_CASE("any other ball is left alone", "[exercise-spawned-inside]") {
    for (const Side side : {Side::left, Side::right}) {
        const Moment first = shoot({{30, 100}, {120, 0}, 1}, side).back();
        expect(about(first.position(), {mirror_x(side, 32), 100}),
               "A ball that starts clear of the paddles should not be moved.",
               "After one frame it was at ", first.position(), ".");
        return_of({{100, 300}, {-300, 0}}, side);
    }
}

TEST_CASE("a paddle's end bounces the ball up or down",
          "[exercise-shortest-way-out]") {
    for (const Side side : {Side::left, Side::right}) {
        for (const double down : {1, -1}) {
            const Replay replay =
                shoot({{60, 300 - 65 * down}, {-300, 120 * down}, 7}, side);
            const Moment& end = replay.back();
            expect(about({inward(side, end), end.velocity().y},
                         {-300, -120 * down}),
                   "A ball that comes in by the paddle's end should reverse "
                   "along y, and carry on along x.",
                   "It came at ", replay[0].velocity(), " and left at ",
                   end.velocity(), ".");
            const double depth = depth_in(replay[5].ball(), end.paddle(side));
            expect(
                depth < 1e-3,
                "The ball should be moved clear in the frame in which it hits.",
                "In frame 5 it was ", depth, " units inside.");
        }
    }
}

TEST_CASE("a paddle's face still returns the ball",
          "[exercise-shortest-way-out]") {
    for (const Side side : {Side::left, Side::right}) {
        const Moment turn = return_of({{100, 300}, {-300, 120}}, side);
        expect(about(turn.position().x, mirror_x(side, contact_x), 0.5) &&
                   about(turn.velocity().y, 120),
               "A ball that hits the face should be set against it, and keep "
               "its velocity along y, here 120.",
               "It was at ", turn.position(), " with velocity ",
               turn.velocity(), ".");
    }
}
