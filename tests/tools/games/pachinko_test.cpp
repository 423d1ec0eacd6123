#include "hand.hpp"

#include <pachinko/game.hpp>

using namespace pachinko;

namespace {

// Drops one ball at a time, over the pocket that `choose` picks.
template <class Choose>
Hand<Game> play(std::uint64_t seed, Choose choose) {
    Hand<Game> hand({.seed = seed});
    const Game& game = hand.game;
    for (int i = 0; i < 60 * 200 && !game.is_over(); ++i) {
        if (game.loaded && game.board.world.balls().size() == 1) {
            hand.click(pocket_box(choose(game.jackpot)).center);
        }
        hand.step();
    }
    REQUIRE(game.is_over());
    return hand;
}

} // namespace

TEST_CASE("pachinko is won by aiming at the jackpot, and lost by avoiding it") {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const auto over = [](int jackpot) { return jackpot; };
        const auto far = [](int jackpot) { return jackpot < 4 ? 8 : 0; };
        wins += play(seed, over).banner() == "You win!" ? 1 : 0;
        CHECK(play(seed, far).banner() == "Out of balls");
    }
    CHECK(wins >= 2);
}

TEST_CASE("every ball of a hasty stream lands, and a click plays again") {
    Hand<Game> hand;
    for (int i = 0; i < 60 * 20 && !hand.game.is_over(); ++i) {
        hand.click({60, 0});
    }
    REQUIRE(hand.game.is_over());
    CHECK(hand.sounds > ball_count);
    hand.wait(90);
    hand.click({});
    CHECK(hand.game.balls_left == ball_count);
}

TEST_CASE("a ball that balances on a pin is shaken off") {
    Hand<Game> hand(
        {.ball_position = {400, 110}, .ball_velocity = {}, .staged = true});
    hand.wait(60 * 15);
    CHECK(hand.game.board.world.balls().size() == 1); // The one in the chute.
}

TEST_CASE("the ring doubles a pocket's points, and the jackpot then moves") {
    for (const auto& [y, points] : {std::pair{465.0, 200}, {540.0, 100}}) {
        Hand<Game> hand({.ball_position = {400, y - 25},
                         .ball_velocity = {0, 200},
                         .staged = true});
        hand.wait(60);
        CHECK(hand.game.score == points);
        CHECK(hand.game.jackpot != pocket_count / 2);
    }
}
