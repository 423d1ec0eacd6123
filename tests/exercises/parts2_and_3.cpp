// The checks of the exercises in Parts 2 and 3: substeps to ai-prediction.
#include "pong.hpp"

namespace {

void expect_velocity(const Shot& shot, pb::Vec2 wanted, std::string_view should,
                     Side side = Side::left) {
    const Moment end = shoot(shot, side).back();
    const pb::Vec2 velocity{inward(side, end), end.velocity().y};
    expect(about(velocity, wanted, 0.5), should, "It ended at ", end.position(),
           " with velocity ", end.velocity(), ".");
}

void expect_count(std::string_view flags, std::string_view counter, int wanted,
                  std::string_view why) {
    const int value = play(flags).back().counter(counter);
    expect(value == wanted,
           say(why, " So \"", counter, "\" should be ", wanted, "."), "It was ",
           value, ".");
}

double right_y(const Shot& shot) {
    return shoot(shot).back().paddle(Side::right).center.y;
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

TEST_CASE("a brick's points go to whoever last touched the ball",
          "[exercise-brick-owner]") {
    for (const Side side : {Side::left, Side::right}) {
        const Moment end = shoot({{100, 325}, {-470, 0}, 60}, side).back();
        const int left = end.counter("left points");
        const int right = end.counter("right points");
        expect((left > 0) == (side == Side::left) && (left > 0) != (right > 0),
               say("The ", name_of(side),
                   " player's return hits a brick, so only they should score."),
               "Left had ", left, " points and right had ", right, ".");
    }
    for (const auto* counter : {"left points", "right points"}) {
        expect_count("--ball 250,150,470,0 --frames 20", counter, 0,
                     "Nobody has touched this ball.");
    }
}

TEST_CASE("two bricks at once earn a bonus", "[exercise-seam-bonus]") {
    expect_count("--ball 250,180,470,0 --frames 20", "points", 24,
                 "This ball hits two bricks at once.");
    expect_count("--ball 250,150,470,0 --frames 20", "points", 7,
                 "This ball hits one brick.");
    expect_count("--ball 342,38,300,-300 --frames 10", "points", 7,
                 "This ball hits one brick and the wall at once.");
}

TEST_CASE("the computer plays both sides", "[exercise-two-ais]") {
    for (const Side side : {Side::left, Side::right}) {
        const Side other = side == Side::left ? Side::right : Side::left;
        const Moment end = shoot({{320, 150}, {-100, 0}, 60}, side).back();
        expect(about(end.paddle(side).center.y, 150, 1) &&
                   about(end.paddle(other).center.y, 300, 1),
               say("The ", name_of(side),
                   " paddle should meet this ball at y = 150, while the other "
                   "waits at 300."),
               "They were at ", end.paddle(side).center.y, " and ",
               end.paddle(other).center.y, ".");
    }
}

TEST_CASE("the error grows with the ball's speed", "[exercise-pressure]") {
    for (const double speed : {94, 235}) {
        double worst = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const double y = right_y({{440, 300}, {speed, 0}, 45, 60, seed});
            worst = std::max(worst, std::abs(y - 300));
        }
        const double most = 50 * speed / 470;
        expect(worst <= most + 1e-3 && worst > 0.7 * most,
               say("Against a ball at ", speed,
                   " the error should reach up to ", most, "."),
               "Over 40 seeds the largest was ", worst, ".");
    }
}

TEST_CASE("the computer aims away from the player", "[exercise-wrong-foot]") {
    // One seed gives one aim error, so it drops out of the difference.
    const auto stands_at = [](pb::Action key) {
        return right_y({{480, 300}, {100, 0}, 90, 60, 1, {{key}}});
    };
    const double high = stands_at(pb::Action::left_up);
    const double low = stands_at(pb::Action::left_down);
    expect(about(low - high, 40, 0.5),
           "The computer should stand 20 higher against a high player, and 20 "
           "lower against a low one.",
           "It stood at y = ", high, " and y = ", low, ".");
}
