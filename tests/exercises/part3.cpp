// The exercises of Part 3: bricks to ai-prediction.
#include "counters.hpp"
#include "pong.hpp"

namespace {

double right_y(const Shot& shot) {
    return shoot(shot).back().paddle(Side::right).center.y;
}

} // namespace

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
