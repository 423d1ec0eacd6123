#include "hand.hpp"

#include <pool/game.hpp>

using namespace pool;

namespace {

void finish_shot(Hand<Game>& hand) {
    for (int i = 0; i < 60 * 15 && hand.game.phase == Phase::rolling; ++i) {
        hand.step();
    }
    REQUIRE(hand.game.phase != Phase::rolling);
}

Hand<Game> after_shot(Hand<Game> hand, pb::Vec2 velocity) {
    const Table& table = hand.game.table;
    hand.click(table.world.position(table.cue_ball) +
               velocity / speed_per_unit);
    finish_shot(hand);
    return hand;
}

// Tries each ball into each pocket, and keeps the first shot that works.
Hand<Game> after_good_shot(const Hand<Game>& hand) {
    const pb::World& world = hand.game.table.world;
    const pb::Vec2 cue_ball = world.position(hand.game.table.cue_ball);
    for (const pb::Entity ball : world.balls()) {
        for (const pb::Vec2 pocket : pockets) {
            const pb::Vec2 line = tabletop::unit(pocket - world.position(ball));
            const pb::Vec2 aim = tabletop::unit(
                world.position(ball) - line * 2 * ball_radius - cue_ball);
            if (world.tag(ball) != 0 && (aim - line).length() < 1.2) {
                Hand<Game> tried = after_shot(hand, aim * 900);
                if (tried.game.lives == hand.game.lives) {
                    return tried;
                }
            }
        }
    }
    return after_shot(hand, (foot_spot - cue_ball) * 9);
}

// Sends the cue ball straight at the top pocket, with the black in its way.
Hand<Game> pot_the_black(bool clear_first) {
    Hand<Game> hand;
    pb::World& world = hand.game.table.world;
    for (const pb::Entity ball : world.balls()) {
        if (world.tag(ball) == black) {
            world.place(ball, {400, 180});
        } else if (world.tag(ball) == 0) {
            world.place(ball, {400, 300});
        } else if (clear_first) {
            world.remove(ball);
        }
    }
    return after_shot(hand, {0, -400});
}

} // namespace

TEST_CASE("pool is won by potting every ball") {
    Hand<Game> hand;
    while (hand.game.phase == Phase::aiming) {
        hand = after_good_shot(hand);
    }
    CHECK(hand.banner() == "Table cleared!");
    CHECK(hand.game.table.world.balls().size() == 1);
    CHECK(hand.sounds > 20);
}

TEST_CASE("pool is lost by missing, and a click racks up again") {
    Hand<Game> hand;
    for (int shot = 0; shot < first_lives; ++shot) {
        CHECK(hand.banner().empty());
        hand = after_shot(hand, {0, softest_shot});
    }
    CHECK(hand.banner() == "Out of lives");
    hand.click({});
    CHECK(hand.game.lives == first_lives);
}

TEST_CASE("the black wins if it is last, and otherwise comes back") {
    CHECK(pot_the_black(true).game.phase == Phase::won);

    const Game early = pot_the_black(false).game;
    CHECK(early.lives == first_lives - 1);
    CHECK(early.table.world.balls().size() == highest_number + 1);
    CHECK(early.verdict == "The black must be last");
}

TEST_CASE("a potted cue ball costs a life, and comes back on its spot") {
    Hand<Game> hand({.ball_position = {400, 200},
                     .ball_velocity = {0, -300},
                     .staged = true});
    finish_shot(hand);
    const Table& table = hand.game.table;
    CHECK(hand.game.lives == first_lives - 1);
    CHECK(table.world.position(table.cue_ball) == head_spot);
}
