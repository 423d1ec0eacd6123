#include "flight.hpp"

#include "expect.hpp"
#include "replay.hpp"

inline namespace paddleball_checks {

namespace {

struct Sighting {
    pb::drawn::Ball ball;
    pb::Box paddle;

    explicit Sighting(const Moment& moment)
        : ball(moment.ball()), paddle(moment.paddle(Side::left)) {}
};

// A ball that kept its velocity went in a straight line, so look along it.
bool went_through(const Sighting& before, const Sighting& after) {
    if (before.ball.velocity != after.ball.velocity) {
        return false;
    }
    const pb::Vec2 move = (after.ball.position - before.ball.position) -
                          (after.paddle.center - before.paddle.center);
    // A paddle that reaches its limit may have stopped early in the frame.
    const bool stops =
        after.paddle.top() < 24.001 || after.paddle.bottom() > 575.999;
    pb::drawn::Ball ball = before.ball;
    for (int i = 0; i < 4; ++i) {
        ball.position += move / 5;
        if (depth_in(ball, before.paddle) > (stops ? 5 : 1e-3)) {
            return true;
        }
    }
    return false;
}

} // namespace

void expect_sound_flight(const pb::Options& options) {
    Playing playing(options);
    Sighting before(playing.now());
    for (int frame = 1; frame <= options.frames; ++frame) {
        const Sighting now(playing.step());
        const pb::Vec2 at = now.ball.position;
        expect(about(at.x, 400, 392.001) && about(at.y, 300, 292.001),
               "The ball should stay in the court.", "In frame ", frame,
               " it was at ", at, ".");
        if (playing.now().goals() > 0) {
            return;
        }
        expect(at != before.ball.position ||
                   now.ball.velocity != before.ball.velocity,
               "The ball should keep moving.", "In frame ", frame,
               " it froze at ", at, ".");
        expect(depth_in(now.ball, now.paddle) < 1e-3 &&
                   !went_through(before, now),
               "A moving paddle should push the ball, not run over it.",
               "In frame ", frame, " the ball went into the paddle, near ", at,
               ".");
        before = now;
    }
}

} // namespace paddleball_checks
