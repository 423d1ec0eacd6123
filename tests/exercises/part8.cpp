// The exercises of Part 8.
#include "volley.hpp"

using namespace volley;

namespace {

void expect_velocity(const pb::Options& run, Vec2 wanted, double margin,
                     std::string_view should) {
    const Moment end = play(run).back();
    expect(about(end.velocity(), wanted, margin), should, "In frame ",
           end.number, " its velocity was ", end.velocity(), ", and not ",
           wanted, ".");
}

// `in` is the ball at the moment that it touches.
void expect_share(const char* what, const Flight& in, Vec2 normal,
                  double share) {
    const Flight out = in.leaving(normal, -share * along(in.velocity, normal));
    expect_velocity(in.after(-0.052).staged(0.1), out.after(0.048).velocity, 5,
                    say(what, " should give back ", share, " of an impact."));
}

} // namespace

TEST_CASE("a breeze blows above y = 300", "[exercise-sea-breeze]") {
    for (const double fps : {60, 20}) {
        expect_velocity(
            Flight{{600, 100}, {0, 0}}.staged(0.5, fps), {-100, 450}, 1,
            "High up, the ball should gain 200 leftward each second.");
    }
    expect_velocity(Flight{{600, 310}, {0, 0}}.staged(0.5), {0, 450}, 1,
                    "Below y = 300 the air should be still.");
}

TEST_CASE("serve lobs the ball to the target", "[exercise-aimed-lob]") {
    for (const Vec2 start : {Vec2{100, 500}, Vec2{750, 100}}) {
        const pb::Options run = Flight{start, {50, 0}}.staged(1.5, 10);
        const Moment end = play(pressing(run, Action::serve, 1, 1)).back();
        expect(about(end.position(), {600, 300}, 0.1),
               "After 1.5 s the ball should be at (600, 300).", "It was at ",
               end.position(), ".");
    }
}

TEST_CASE("the ball is drawn between its ticks", "[exercise-between-ticks]") {
    const Flight shot{{100, 500}, {300, 600}};
    for (const Moment& moment : play(shot.staged(0.1, 1000))) {
        const Vec2 wanted = shot.after(moment.time).position;
        expect(wanted.y < lying_y ? about(moment.position(), wanted, 0.1)
                                  : moment.position().y < lying_y + 0.01,
               "The ball should be drawn on its curve in every frame, and "
               "never in the sand.",
               "In frame ", moment.number, " it was at ", moment.position(),
               ".");
    }
}

TEST_CASE("only the sand is soft", "[exercise-soft-sand]") {
    expect_share("The sand", {{100, lying_y}, {100, 500}}, {0, -1}, 0.3);
    expect_share("A wall", {{16, 300}, {-400, 0}}, {1, 0}, 0.6);
    expect_share("The net's top", {{400, 400}, {0, 500}}, {0, -1}, 0.6);
}

TEST_CASE("only real bounces are counted", "[exercise-last-bounce]") {
    for (const auto& [y, count] : {std::pair{200.0, 6}, std::pair{534.0, 3}}) {
        const Moment end = play(Flight{{100, y}, {0, 0}}.staged(5, 2)).back();
        expect(end.counter("bounces") == count,
               say("This ball should bounce ", count, " times."),
               "The counter said ", end.counter("bounces"), ".");
    }
}

TEST_CASE("drag grows with the square of the speed", "[exercise-beach-ball]") {
    expect_velocity(Flight{{100, -600}, {0, 0}}.staged(2), {0, 300}, 8,
                    "A ball should fall no faster than 300.");
    expect_velocity(Flight{{100, -600}, {0, 1500}}.staged(0.2), {0, 451}, 25,
                    "Drag should be 0.01 times the square of the speed.");
    expect_velocity(
        Flight{{100, 100}, {1000, 0}}.staged(0.1), {499.4, 67.5}, 25,
        "Drag should act against the velocity, whichever way that is.");
}

TEST_CASE("blue has one more jump in the air", "[exercise-double-jump]") {
    pb::Options run = out_of_the_way.staged(3);
    for (const int frame : {1, 31, 61, 121, 151}) {
        run = pressing(run, Action::serve, frame, frame + 9);
    }
    const Replay replay = play(run);
    for (const auto& [frame, y] :
         {std::pair{30, 407.5}, std::pair{60, 295.0}, std::pair{90, 407.5},
          std::pair{180, 295.0}}) {
        expect(about(blue(replay[frame]).y, y, 5),
               "A fresh press in the air should jump again, once for each "
               "time that blue leaves the sand.",
               "In frame ", frame, " blue was at y = ", blue(replay[frame]).y,
               ", and not ", y, ".");
    }
}

TEST_CASE("only the net is slack", "[exercise-slack-net]") {
    expect_share("The net", {{380, 450}, {400, 0}}, {-1, 0}, 0.2);
    expect_share("The net's top", {{400, 400}, {0, 500}}, {0, -1}, 0.2);
    expect_share("A wall", {{16, 300}, {-400, 0}}, {1, 0}, 0.6);
    expect_share("A player", {{200, 464}, {0, 540}}, {0, -1}, 1);
}

TEST_CASE("a player who cannot move adds nothing", "[exercise-phantom-smash]") {
    const pb::Options drop = Flight{{70, 300}, {0, 0}}.staged(0.7);
    const Moment still = play(pressing(drop, Action::left, 1, 30)).back();
    expect_velocity(pressing(drop, Action::left), still.velocity(), 1,
                    "Pressing against the wall should not change the strike.");
    const Moment running =
        play("--ball 290,470,0,0 --press right --frames 12").back();
    expect(running.velocity().x > 500,
           "A player who runs should still add their speed.",
           "The ball left at ", running.velocity(), ".");
}

TEST_CASE("a marker shows where to stand", "[exercise-landing-marker]") {
    const auto marker = [](std::string_view flags) -> std::optional<Vec2> {
        for (auto& c : play(flags).back().frame.all<pb::drawn::Circle>()) {
            if (about(c.radius, 6) && about(c.center.y, 580)) {
                return c.center;
            }
        }
        return std::nullopt;
    };
    const auto found = marker("--ball 600,400,-300,-600 --frames 9");
    expect(found && about(found->x, 255, 6),
           "The marker should be at about x = 255.",
           found ? say("It was at ", *found, ".") : "There was none.");
    expect(!marker("--ball 200,400,300,-600 --frames 9"),
           "A ball that will come down on the right should have no marker.",
           "It had one.");
}

TEST_CASE("a fourth touch loses the point", "[exercise-three-touches]") {
    // Blue stands under the ball, and touches it about every 1.16 s.
    const Replay replay = play("--ball 200,460,0,300 --frames 230");
    expect(replay[190].goals() == 0 && replay.back().score().right == 1 &&
               replay.back().goals() == 1,
           "Orange should get one point, at blue's fourth touch.",
           "There had been ", replay[190].goals(),
           " points after three "
           "touches, and ",
           replay.back().goals(), " after four.");
}
