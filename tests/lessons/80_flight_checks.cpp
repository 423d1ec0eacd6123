// A ball that falls and bounces: gravity to bounciness.
#include "volley.hpp"

using namespace volley;

namespace {

constexpr Flight lob{{60, 300}, {250, -520}};

// The ball's centre as it touches something.
struct Touch {
    const char* what;
    Flight arriving;
    Vec2 normal;
};

const std::vector<Touch> touches{
    {"the sand", {{70, lying_y}, {120, 500}}, {0, -1}},
    {"the sand", {{330, lying_y}, {-200, 300}}, {0, -1}},
    {"the left wall", {{16, 200}, {-400, -150}}, {1, 0}},
    {"the right wall", {{784, -100}, {300, 200}}, {-1, 0}},
    {"the net", {{380, 450}, {350, 100}}, {-1, 0}},
    {"the net", {{420, 450}, {-350, -100}}, {1, 0}},
    {"the top of the net", {{388, 404}, {100, 300}}, {-0.6, -0.8}},
};

void expect_bounce(const Touch& touch, double fps, Margin margin) {
    constexpr double before = 6.1 * one_tick; // not in the middle of a tick
    const Flight& in = touch.arriving;
    const double impact = -along(in.velocity, touch.normal);
    const double share = reached("bounciness") ? 0.6 : 1;
    const Flight out = in.leaving(touch.normal, impact * share);
    const auto later = [&](const Flight& f) { return f.after(0.1 - before); };
    const Moment end = play(in.after(-before).staged(0.1, fps)).back();
    const auto is_like = [&](const Flight& f) {
        return matches(end, later(f), {3, 12});
    };
    const Vec2 mirrored = in.leaving(touch.normal, impact).velocity;
    expect(
        matches(end, later(out), margin),
        say("The ball should meet ", touch.what, " at ", in.position,
            " with velocity ", in.velocity, ", and leave with ", out.velocity,
            "."),
        compared(end, later(out)),
        likely(is_like(in), "Nothing is done about this hit."),
        likely(about(end.position(), later(out).position, 0.5) && is_like(out),
               "The ball bounces with the chord's velocity. Give it "
               "gravity for just the time until the hit, and bounce that."),
        likely(is_like({in.position, mirrored}),
               "The bounce still gives back the whole of the impact."),
        likely(is_like({in.position, mirrored * share}),
               "The speed along the surface is being cut too."),
        likely(is_like(in.leaving(touch.normal, impact * 0.2)),
               "The impact must be cancelled once, and then 0.6 of it "
               "added: that is 1.6 times, and not 2 times 0.6."));
}

} // namespace

TEST_CASE("the ball starts as the setup says", "[gravity]") {
    const Moment start = play(lob.staged(0.1)).front();
    expect(matches(start, lob) && about(start.ball().radius, 16),
           "A ball of radius 16 should start as the setup says.",
           compared(start, lob), " Its radius was ", start.ball().radius, ".");
    expect(!start.frame.all<pb::drawn::Line>().empty() ||
               !start.frame.all<pb::drawn::Rectangle>().empty() ||
               !start.frame.all<pb::drawn::Wall>().empty(),
           "The sand and the net should be drawn, as draw_beach does.",
           "There was no line, rectangle or wall.");
}

TEST_CASE("the ball gains 900 downward in each second", "[gravity]") {
    for (const double fps : {60, 20, 120}) {
        const Moment end = play(lob.staged(1, fps)).back();
        const double gain = end.velocity().y - lob.velocity.y;
        expect(matches(end, lob.after(1), {460 / fps, 4}),
               "Gravity should bend this lob.", compared(end, lob.after(1)),
               likely(about(gain, 0), "Gravity never reaches the velocity. Is "
                                      "it added to a copy of the ball?"),
               likely(about(gain, -900, 5), "y points down, so gravity is "
                                            "positive."),
               likely(about(gain, 1800, 5) || about(gain, 1350, 5) ||
                          about(gain, 450, 5),
                      "The gravity that is added in one frame does not come "
                      "to 900 times dt in all."),
               likely(fps != 60, "It is right at 60 frames a second, so "
                                 "something is not multiplied by dt."));
    }
}

TEST_CASE("the ball bounces off the sand, the walls and the net", "[gravity]") {
    for (const Touch& touch : touches) {
        expect_bounce(touch, 120, {2.5, 25});
    }
}

TEST_CASE("a long frame is spent in full", "[gravity]") {
    const Flight corner{{46, 524}, {-600, 600}};
    const Moment end = play(corner.staged(0.1, 10)).back();
    const double x = reached("bounciness") ? 34 : 46;
    expect(about(end.position().x, x, 1) && end.position().y < 530,
           say("In one frame this ball should meet the sand and then the "
               "wall, and come away to x = ",
               x, "."),
           "It ended at ", end.position(), ".",
           likely(end.position().x < 16 || end.position().y > 543,
                  "After a bounce, the rest of the frame must be swept too."));
}

TEST_CASE("a lob is on its true curve at any frame rate", "[parabola]") {
    for (const double fps : {10, 2, 30, 120}) {
        const Moment end = play(lob.staged(1, fps)).back();
        const double error = end.position().y - lob.after(1).position.y;
        expect(matches(end, lob.after(1)),
               "A lob should be on its true curve after every frame.",
               compared(end, lob.after(1)),
               likely(about(error, 450 / fps, 1),
                      "It moves with the velocity at the end of the frame, "
                      "and not the average."),
               likely(about(error, -450 / fps, 1),
                      "It moves with the velocity at the start of the frame, "
                      "and not the average."),
               likely(matches(end, lob.after(1 - one_tick)),
                      "It is one tick behind. Rounding can leave the account "
                      "a hair short of a whole tick."));
    }
}

TEST_CASE("the ball bounces with its true velocity", "[ticks]") {
    for (const Touch& touch : touches) {
        expect_bounce(touch, 120, usual_margin());
        expect_bounce(touch, 10, usual_margin());
    }
}

TEST_CASE("a bouncing ball is the same at any frame rate", "[ticks]") {
    const Flight shot{{330, 380}, {290, 0}}; // clips the top of the net
    const Moment fine = play(shot.staged(1.5, 120)).back();
    for (const double fps : {60, 30, 10, 2}) {
        const Moment end = play(shot.staged(1.5, fps)).back();
        const Flight wanted{fine.position(), fine.velocity()};
        expect(matches(end, wanted, {0.05, 0.05}),
               "After 1.5 s the ball should be just where it is at 120 frames "
               "a second.",
               compared(end, wanted),
               likely(matches(end, wanted, {8, 10}),
                      "Something is done once a frame that should be done "
                      "once a tick, or rounding has held a tick back."));
    }
}

TEST_CASE("no time is lost or gained between ticks", "[ticks]") {
    for (const double fps : {50, 144, 500}) {
        const Moment end = play(lob.staged(1, fps)).back();
        expect(matches(end, lob.after(1), {5, 9}),
               "What is left of a frame, after its whole ticks, should be "
               "kept for the next.",
               compared(end, lob.after(1)),
               likely(end.velocity().y < lob.after(1).velocity.y,
                      "The time that is owed starts again from 0 in each "
                      "frame. It must be a member of the game."));
    }
}

TEST_CASE("a bounce gives back 0.6 of its impact", "[bounciness]") {
    expect_bounce({"the left wall", {{16, 200}, {-100, 600}}, {1, 0}}, 60,
                  usual_margin());
}
