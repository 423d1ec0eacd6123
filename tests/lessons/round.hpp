// Shots and measurements that the checks of the round ball share. A shot is
// worked backwards from the place where it should touch, so no check needs a
// sweep of its own.
#pragma once

#include <checks.hpp>

#include <algorithm>
#include <numbers>

inline namespace paddleball_checks {

namespace table {

using pb::Vec2;

constexpr Vec2 muzzle{400, 580};

inline double along(Vec2 v, Vec2 direction) {
    return v.x * direction.x + v.y * direction.y;
}

inline Vec2 turned(Vec2 v, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return v * std::cos(angle) + Vec2{-v.y, v.x} * std::sin(angle);
}

inline pb::Options staged(Vec2 position, Vec2 velocity, int frames,
                          double fps = 60) {
    pb::Options options;
    options.start = {1, position, velocity, true};
    options.frames = frames;
    options.fps = fps;
    return options;
}

// The same run, with a ball fired in each of these frames.
inline pb::Options firing(pb::Options options, const std::vector<int>& frames) {
    for (const int frame : frames) {
        options.presses.push_back({pb::Action::serve, frame, frame});
    }
    return options;
}

inline std::vector<pb::drawn::Ball> balls_in(const Moment& moment) {
    return moment.frame.all<pb::drawn::Ball>();
}

inline std::optional<pb::drawn::Ball> ball_at(const Moment& moment, Vec2 place,
                                              double margin = 0.01) {
    for (const pb::drawn::Ball& ball : balls_in(moment)) {
        if (about(ball.position, place, margin)) {
            return ball;
        }
    }
    return std::nullopt;
}

inline std::string whereabouts(const Moment& moment) {
    std::string text = say("In frame ", moment.number, " there was");
    for (const pb::drawn::Ball& ball : balls_in(moment)) {
        text += say(" a ball at ", ball.position, " with velocity ",
                    ball.velocity, ",");
    }
    return text.back() == ',' ? text + " and no other." : text + " no ball.";
}

inline std::vector<pb::drawn::Circle> targets_in(const Moment& moment) {
    auto circles = moment.frame.all<pb::drawn::Circle>();
    std::erase_if(circles, [](const auto& c) { return !about(c.radius, 6); });
    return circles;
}

inline bool has_circle(const Moment& moment, Vec2 center, double radius) {
    const auto all = moment.frame.all<pb::drawn::Circle>();
    return std::any_of(all.begin(), all.end(), [&](const auto& circle) {
        return about(circle.center, center) && about(circle.radius, radius);
    });
}

inline bool has_line(const Moment& moment, Vec2 a, Vec2 b) {
    const auto all = moment.frame.all<pb::drawn::Line>();
    return std::any_of(all.begin(), all.end(), [&](const auto& line) {
        return (about(line.from, a, 0.01) && about(line.to, b, 0.01)) ||
               (about(line.from, b, 0.01) && about(line.to, a, 0.01));
    });
}

// A place on the surface of something solid.
struct Touch {
    std::string what;
    Vec2 point;
    Vec2 normal;
};

// Why a ball that came in at `in` is not at `wanted`, leaving at `out`.
inline std::string cause_of(const pb::drawn::Ball& ball, Vec2 in, Vec2 out,
                            Vec2 wanted, Vec2 normal) {
    const auto has = [&](Vec2 v) { return about(ball.velocity, v, 0.01); };
    const bool is_axial = about(normal.x * normal.y, 0);
    return say(
        likely(has(out) && about(ball.position, wanted - out * 0.045, 0.01),
               "the ball stops at the contact. Spend the time that is left."),
        likely(has(out) && about(along(ball.position - wanted, normal), -16, 1),
               "the ball's centre is swept as a point. Add its radius."),
        likely(has(out), "the normal is right, but the time of contact is not, "
                         "or the time that is left after it."),
        likely(has(in), "the sweep finds no contact here, or is not asked "
                        "about this shape, or the ball is turned twice."),
        likely(has(-in), "the whole velocity is reversed. Reverse only its "
                         "part along the normal."),
        likely(has(in - normal * along(in, normal)),
               "the part along the normal is taken away once. Take it twice."),
        likely(!is_axial && (has({-in.x, in.y}) || has({in.x, -in.y})),
               "x or y is flipped, as if the shape were a box."),
        likely(!about(ball.velocity.length(), in.length(), 0.01),
               "the speed has changed, so the normal's length is not 1."),
        likely(true, "the ball is mirrored about some other normal."));
}

// A ball comes in `slant` degrees off the normal, from `run_up` units away.
// It is tried in six short steps and in one long one. Returns the last frame.
inline Moment expect_mirror(const Touch& touch, double slant,
                            double run_up = 18) {
    const double speed = run_up / 0.055;
    const Vec2 contact = touch.point + touch.normal * 8;
    const Vec2 back = turned(touch.normal, slant);
    const Vec2 out = turned(touch.normal, -slant) * speed;
    Moment end;
    for (const int steps : {6, 1}) {
        end = play(staged(contact + back * run_up, back * -speed, steps,
                          steps * 10))
                  .back();
        expect(about(end.position(), contact + out * 0.045, 0.01) &&
                   about(end.velocity(), out, 0.01),
               say("The ball should meet ", touch.what, " with its centre at ",
                   contact, ", where the normal is ", touch.normal,
                   ". It should then be at ", contact + out * 0.045,
                   " with velocity ", out, "."),
               whereabouts(end),
               likely(steps == 1, "short steps work and one long one does not, "
                                  "so only where the ball ends up is tested, "
                                  "or the first contact is not the one taken."),
               cause_of(end.ball(), back * -speed, out, contact + out * 0.045,
                        touch.normal));
    }
    return end;
}

// A ball passes `touch` both ways, half a unit clear of it.
inline void expect_near_miss(const Touch& touch) {
    for (const double way : {90, -90}) {
        const Vec2 nearest = touch.point + touch.normal * 8.5;
        const Vec2 velocity = turned(touch.normal, way) * 300;
        const Moment end =
            play(staged(nearest - velocity * 0.05, velocity, 6)).back();
        expect(about(end.position(), nearest + velocity * 0.05),
               say("A ball that passes half a unit clear of ", touch.what,
                   " should fly straight on."),
               whereabouts(end),
               likely(!about(end.velocity(), velocity),
                      "the shape is swept as something larger than it is: a "
                      "box around it, or a line that has no end."));
    }
}

} // namespace table

} // namespace paddleball_checks
