// A ball that loses its speed: bounciness to drag.
#include "volley.hpp"

using namespace volley;

namespace {

constexpr const char* overshoots = "Friction takes more than the ball has, and "
                                   "so pushes it back the other way.";

int heard(const Moment& moment) {
    return static_cast<int>(moment.sounds.size());
}

// A ball meets the left wall early in the second of three frames.
Replay knock(Vec2 velocity) {
    return play(Flight{{16, 200}, velocity}.after(-0.052).staged(0.15, 20));
}

double loudness(Vec2 velocity) {
    const Replay replay = knock(velocity);
    expect(replay[1].sounds.empty() && replay[2].sounds.size() == 1 &&
               replay[3].sounds.empty(),
           "This bounce should make one sound, in frame 2.",
           "Frames 1 to 3 had ", heard(replay[1]), ", ", heard(replay[2]),
           " and ", heard(replay[3]), ".",
           likely(!replay[1].sounds.empty(),
                  "A tick with no bounce makes a sound too."),
           likely(!first_sound(replay),
                  "update must return the sounds of all of its ticks, and "
                  "not only of the last."));
    return replay[2].sounds[0].volume;
}

// A ball that slides on the sand, for `t` seconds or until it stops.
Flight slid(double x, double speed, double t) {
    if (!reached("drag")) {
        return {{x + speed * t, lying_y}, {speed, 0}};
    }
    const double grip = std::copysign(300 / 0.2, speed);
    const double time = std::min(t, std::log(1 + speed / grip) / 0.2);
    const double left = (speed + grip) * std::exp(-0.2 * time) - grip;
    return {{x + (speed - left) / 0.2 - grip * time, lying_y}, {left, 0}};
}

void expect_slide(double x, double speed, double seconds, double fps) {
    const Replay replay =
        play(Flight{{x, lying_y}, {speed, 0}}.staged(seconds, fps));
    const Moment& end = replay.back();
    const Flight wanted = slid(x, speed, seconds);
    const bool has_stopped = about(wanted.velocity.x, 0);
    expect(matches(end, wanted, {3, has_stopped ? 1e-3 : 4}) &&
               about(end.position().y, lying_y, 0.01),
           reached("drag") ? "The sand should take 300 from a sliding ball's "
                             "speed in each second, until it stands still."
                           : "A ball that lies on the sand should slide on.",
           compared(end, wanted),
           likely(about(end.position().x, x, 3),
                  "The ball meets the sand again and again, and no time "
                  "passes. Take the part of gravity that presses on the "
                  "surface out of the rest of the tick."),
           likely(has_stopped && end.speed() < 3, overshoots),
           likely(speed < 0 && end.velocity().x < speed,
                  "Friction must act against the motion, whichever way that "
                  "is."));
}

} // namespace

TEST_CASE("a harder impact is louder", "[bounciness]") {
    const double soft = loudness({-200, 0});
    const double hard = loudness({-600, 0});
    const double glancing = loudness({-200, 700});
    expect(soft > 0 && hard > soft && about(glancing, soft, (hard - soft) / 9),
           "A thud's volume should grow with the impact, which is the speed "
           "along the normal.",
           "An impact of 200 had volume ", soft, ", one of 600 had ", hard,
           ", and a fast ball that glanced at 200 had ", glancing, ".",
           likely(soft < 0, "The dot product of a closing ball's velocity "
                            "with the normal is negative."),
           likely(glancing > soft, "It goes by the ball's whole speed."));
}

TEST_CASE("an impact below 40 makes no bounce and no sound", "[resting]") {
    for (const double impact : {38, 42}) {
        const Replay replay = knock({-impact, 0});
        const double wanted = impact < 40 ? 0 : impact * 0.6;
        const bool is_heard = first_sound(replay) != nullptr;
        expect(about(replay.back().velocity().x, wanted, 1) &&
                   is_heard == (impact > 40) &&
                   about(replay.back().velocity().y, 88, 3),
               say("After an impact of ", impact,
                   " the ball should leave the "
                   "wall at ",
                   wanted,
                   impact < 40 ? ", in silence"
                               : ", with a "
                                 "thud",
                   ", and go on falling."),
               "Its velocity was ", replay.back().velocity(),
               is_heard ? ", and there was a sound." : ", with no sound.",
               likely(replay.back().velocity().y < 85,
                      "A surface takes only the part of the velocity, and of "
                      "gravity, that lies along its normal."));
    }
}

TEST_CASE("a dropped ball comes to lie still", "[resting]") {
    const Replay replay = play(Flight{{80, 524}, {0, 0}}.staged(1.3));
    for (std::size_t n = 60; n < replay.size(); ++n) {
        expect(matches(replay[n], {{80, lying_y}, {0, 0}}, {0.01, 0.01}) &&
                   replay[n].sounds.empty(),
               "Within a second this ball should lie still and silent.",
               compared(replay[n], {{80, lying_y}, {0, 0}}), " It made ",
               heard(replay[n]), " sounds.",
               likely(about(replay[n].position().y, lying_y, 0.01) &&
                          !about(replay[n].velocity().y, 0, 0.01),
                      "Gravity is still added to the velocity while the sand "
                      "holds the ball up."),
               likely(!about(replay[n].velocity().x, 0, 0.01), overshoots));
    }
}

TEST_CASE("a resting ball slides", "[resting]") {
    expect_slide(30, 300, 0.5, 60);
    expect_slide(350, -240, 0.5, 10);
}

TEST_CASE("a ball cannot rest on a slope", "[resting]") {
    const Replay replay = play(Flight{{396, 400.4}, {0, 0}}.staged(0.8));
    for (const Moment& moment : replay) {
        const double distance = (moment.position() - Vec2{400, 420}).length();
        expect(distance > 19.9, "The ball should not sink into the net.",
               "In frame ", moment.number, " its centre was ", distance,
               " from the net's top, and not 20.");
    }
    expect(replay.back().position().y > 440,
           "A ball that is laid on the shoulder of the net should slide off.",
           "After 0.8 s it was at ", replay.back().position(), ".",
           likely(replay.back().speed() < 10,
                  "A slope takes only the part of gravity along its normal, "
                  "and only the sand has friction."));
}

TEST_CASE("the air takes a share of the velocity", "[drag]") {
    for (const double fps : {60, 10}) {
        const Flight fast{{30, 100}, {700, -900}};
        const Moment end = play(fast.staged(1, fps)).back();
        const double left = end.velocity().x / 700;
        expect(matches(end, fast.after(1)),
               "In a second, drag should leave exp(-0.2) of a velocity.",
               compared(end, fast.after(1)),
               likely(about(left, 1), "Nothing slows the ball in the air."),
               likely(left > 1, "The exponent must be negative."),
               likely(about(left, 0.44, 0.03),
                      "Friction acts in the air as well as on the sand."),
               likely(about(left, std::exp(-0.2), 0.003),
                      "Drag acts on y as well as on x."),
               likely(fps != 60, "Drag is taken once a frame, not once a "
                                 "tick."));
    }
}

TEST_CASE("the sand brings a sliding ball to a stop", "[drag]") {
    expect_slide(30, 300, 1.2, 60);
    expect_slide(350, -200, 1.2, 10);
}

TEST_CASE("the sand slows only a ball that lies on it", "[drag]") {
    for (const Flight ball :
         {Flight{{40, 545}, {300, -60}}, Flight{{40, lying_y}, {300, -60}},
          Flight{{40, 200}, {300, -7.5}}, Flight{{40, 200}, {300, 0}}}) {
        const Moment end = play(ball.staged(0.1)).back();
        expect(matches(end, ball.after(0.1), {1, 1.5}),
               "A ball that is in the air, or rising, should have no friction.",
               compared(end, ball.after(0.1)));
    }
}
