// The exercises of Part 2: substeps to moving-paddles.
#include "counters.hpp"
#include "pong.hpp"

namespace {

void expect_velocity(const Shot& shot, pb::Vec2 wanted, std::string_view should,
                     Side side = Side::left) {
    const Moment end = shoot(shot, side).back();
    const pb::Vec2 velocity{inward(side, end), end.velocity().y};
    expect(about(velocity, wanted, 0.5), should, "It ended at ", end.position(),
           " with velocity ", end.velocity(), ".");
}

} // namespace

TEST_CASE("substeps are taken only near a paddle", "[exercise-lazy-substeps]") {
    expect_count("--fps 30 --ball 500,300,-1150,0 --frames 1", "substeps", 1,
                 "This move stays in mid-court.");
    for (const Side side : {Side::left, Side::right}) {
        for (int x = 125; x < 425; x += 7) {
            return_of({{1.0 * x, 300}, {-6000, 0}, 4, 30}, side);
        }
    }
}

TEST_CASE("a marker shows where the ball will strike",
          "[exercise-impact-marker]") {
    for (const Side side : {Side::left, Side::right}) {
        const Moment now = shoot({{338, 200}, {-600, 160}, 1}, side).back();
        const auto marker = now.frame.first<pb::drawn::Circle>();
        const pb::Vec2 point{mirror_x(side, 38), 280};
        expect(marker && about(marker->center, point, 9),
               say("There should be a circle at ", point, "."),
               marker ? say("It was at ", marker->center, ".")
                      : say("There was no circle."));
        const Moment miss = shoot({{338, 100}, {-600, 0}, 1}, side).back();
        expect(!miss.frame.first<pb::drawn::Circle>(),
               "A ball that will miss the paddle should have no marker.",
               "A circle was drawn.");
    }
}

TEST_CASE("the gate counts each pass once", "[exercise-gate]") {
    expect_count("--ball 390.5,300,30,0 --frames 60", "gates", 1,
                 "A slow ball passes through once.");
    expect_count(
        "--fps 8 --ball 390,300,32,0 --frames 8", "gates", 1,
        "This ball ends a frame exactly on the gate, and passes once.");
    expect_count("--fps 10 --ball 700,300,-6000,0 --frames 1", "gates", 1,
                 "A fast ball passes through once.");
    expect_count("--ball 300,200,470,0 --frames 30", "gates", 0,
                 "This ball passes above the gate.");
    expect_velocity({{300, 300}, {470, 0}}, {470, 0},
                    "The ball should fly straight through the gate.");
}

TEST_CASE("the ball shrinks with each return", "[exercise-shrinking-ball]") {
    for (const Moment& now : shoot({{100, 300}, {-470, 0}, 700})) {
        const int wanted = std::max(8 - now.counter("rally"), 3);
        expect(about(now.ball().radius, wanted),
               say("After ", now.counter("rally"),
                   " returns the radius should be ", wanted, "."),
               "It was ", now.ball().radius, ".");
    }
    const Replay lost = shoot({{100, 340}, {-470, 0}, 600});
    const Moment* serve = first_moment(
        lost, [](const Moment& m) { return m.goals() > 0 && m.speed() > 0; });
    expect(serve && about(serve->ball().radius, 8),
           "A served ball should have radius 8.", "It had ",
           (serve ? *serve : lost.back()).ball().radius, ".");
}

TEST_CASE("each player has a forward paddle", "[exercise-doubles]") {
    for (const Side side : {Side::left, Side::right}) {
        const Moment turn = return_of({{400, 300}, {-6000, 0}, 1, 10}, side);
        expect(about(turn.position().x, mirror_x(side, 216)),
               "The forward paddle should stop this ball before the other can.",
               "It turned at x = ", turn.position().x, ".");
    }
    const Moment end =
        play(
            "--ball 400,300,0,1 --press left-up --press right-down --frames 15")
            .back();
    const auto paddles = end.frame.all<pb::drawn::Paddle>();
    expect(paddles.size() == 4, "The game should draw four paddles.",
           "It drew ", static_cast<int>(paddles.size()), ".");
    for (const auto& paddle : paddles) {
        const pb::Vec2 at = paddle.box.center;
        expect(about(at.y, at.x < 400 ? 160 : 440),
               "Both of a player's paddles should follow that player's keys.",
               "One was at ", at, ".");
    }
}

TEST_CASE("the island mirrors the ball on every side", "[exercise-island]") {
    for (const Side side : {Side::left, Side::right}) {
        expect_velocity({{300, 110}, {300, 30}, 20}, {-300, 30},
                        "The island's side should reverse x and nothing else.",
                        side);
    }
    expect_velocity({{400, 200}, {30, -300}, 20}, {30, 300},
                    "The island's underside should reverse y.");
    expect_velocity({{400, 50}, {30, 300}, 15}, {30, -300},
                    "The island's top should reverse y.");
    expect_velocity({{100, 300}, {-470, 0}, 15}, {496, 0},
                    "A paddle should still return the ball faster.");
}

TEST_CASE("only the middle of each end scores", "[exercise-air-hockey]") {
    for (const Side side : {Side::left, Side::right}) {
        for (const double y : {60, 130, 460, 540}) {
            expect_velocity({{100, y}, {-400, 20}}, {400, 20},
                            "Outside the goal mouth the ball should bounce.",
                            side);
        }
        for (const double y : {170, 430}) {
            expect(find_goal(shoot({{100, y}, {-400, 0}}, side)) != nullptr,
                   "A ball between y = 150 and 450 should score.",
                   "It did not, at y = ", y, ".");
        }
    }
}

TEST_CASE("the serve comes exactly 0.6 s after the goal",
          "[exercise-exact-serve]") {
    // The goal comes after 92 / 450 s, and we look after one second.
    const double wanted = (1 - 92.0 / 450 - 0.6) * 470;
    for (const int fps : {240, 30, 7}) {
        const Moment end =
            shoot({{100, 100}, {-450, 0}, fps, 1.0 * fps}).back();
        const double flown = (end.position() - pb::court_center).length();
        expect(about(flown, wanted),
               say("After one second the served ball should be ", wanted,
                   " units from the centre."),
               "At ", fps, " frames a second it was ", flown, " away.");
    }
}

TEST_CASE("a moving paddle drags the return", "[exercise-paddle-drag]") {
    for (const double down : {1, -1}) {
        // The paddle's centre arrives just as the ball does.
        const pb::Press key{down > 0 ? pb::Action::left_down
                                     : pb::Action::left_up};
        const pb::Vec2 dragged{426, 140 * down};
        const pb::Vec2 wanted = dragged / dragged.length() * 426;
        expect_velocity({{66, 300 + 28 * down}, {-400, 0}, 6, 60, 1, {key}},
                        wanted,
                        say("A level return at 426, dragged by 140 and scaled "
                            "back to 426, should have velocity ",
                            wanted, "."));
    }
    expect_velocity({{66, 300}, {-400, 0}, 6}, {426, 0},
                    "A still paddle should not drag the ball.");
}
