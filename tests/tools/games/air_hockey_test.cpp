#include "hand.hpp"

#include <air-hockey/game.hpp>

using namespace hockey;

namespace {

// Guards the goal, and drives a slow puck at the post that is left open.
pb::Vec2 good_move(const Table& table) {
    const pb::BallState puck = table.world.ball(table.puck);
    const pb::Vec2 mallet = table.world.position(table.your_mallet);
    const pb::Vec2 goal = goal_mouth(your_side);
    if (table.side_of_puck() != your_side || puck.speed > 400 ||
        puck.position.x < mallet.x) {
        return goal + tabletop::at_most((puck.position - goal) / 2, 60);
    }
    const double post =
        table.world.position(table.their_mallet).y < 300 ? 60 : -60;
    const pb::Vec2 shot = tabletop::unit(goal_mouth(their_side) +
                                         pb::Vec2{0, post} - puck.position);
    const bool lined_up =
        (tabletop::unit(puck.position - mallet) - shot).length() < 0.15;
    return puck.position - shot * (lined_up ? 0 : 70);
}

template <class Move>
Hand<Game> match(std::size_t skill, Move move) {
    Hand<Game> hand;
    hand.game.skill = skill;
    hand.click({});
    const Table& table = hand.game.table;
    for (int i = 0; i < 60 * 900 && hand.game.phase != Phase::over; ++i) {
        hand.step(move(table));
        const pb::Vec2 puck = table.world.position(table.puck);
        if (hand.game.phase == Phase::playing &&
            (puck.y < rink.top() || puck.y > rink.bottom() ||
             std::abs(puck.x - rink.center.x) > rink.half_extents.x + 20)) {
            FAIL("The puck left the rink in step " << i);
        }
    }
    return hand;
}

} // namespace

TEST_CASE("air hockey is won by good play, and can then be played again") {
    Hand<Game> hand = match(0, good_move);
    CHECK(hand.banner() == "You win!");
    CHECK(hand.sounds > 10);
    hand.wait(90);
    hand.click({});
    CHECK(hand.banner() == "Air hockey");
    hand.click({});
    CHECK(hand.game.your_score == 0);
    CHECK(hand.game.phase == Phase::playing);
}

TEST_CASE("each opponent beats a player who stands aside") {
    for (std::size_t skill = 0; skill < skills.size(); ++skill) {
        const auto aside = [](const Table&) { return pb::Vec2{0, 0}; };
        CHECK(match(skill, aside).banner() == "You lose");
    }
}

TEST_CASE("a mallet that chases the puck into the rails never loses it") {
    const auto chase = [](const Table& table) {
        return table.world.position(table.puck);
    };
    CHECK(match(2, chase).game.phase == Phase::over);
}

TEST_CASE("a mallet keeps to its own half") {
    Hand<Game> hand(
        {.ball_position = {600, 100}, .ball_velocity = {}, .staged = true});
    for (int i = 0; i < 30; ++i) {
        hand.step(pb::Vec2{9000, 9000});
    }
    const Table& table = hand.game.table;
    CHECK(table.world.position(table.your_mallet).x == Approx(370));
    CHECK(table.world.position(table.your_mallet).y == Approx(495));
}

TEST_CASE("the shot clock hands a dead puck to the other side") {
    Hand<Game> hand(
        {.ball_position = {200, 100}, .ball_velocity = {}, .staged = true});
    hand.wait(60 * 7 - 5);
    CHECK(hand.game.table.side_of_puck() == your_side);
    hand.wait(10);
    CHECK(hand.game.table.side_of_puck() == their_side);
}
