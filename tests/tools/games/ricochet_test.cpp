#include "hand.hpp"

#include <ricochet/game.hpp>

using namespace ricochet;

namespace {

pb::Vec2 along(double angle) {
    return pb::Vec2{std::sin(angle), -std::cos(angle)} * launch_speed;
}

// What the aiming line shows: how many of its two targets are gold.
int gold_in_sight(const Table& table, double angle) {
    int targets = 0;
    int seen = 0;
    for (const pb::Event& event :
         table.world.ball_path(table.probe, along(angle), 2).events) {
        if (event.kind == pb::EventKind::brick && ++targets <= 2) {
            seen += event.other_tag == gold ? 1 : 0;
        }
    }
    return seen;
}

// One shot at a time, each the best of so many aims at random.
Hand<Game> play(std::uint64_t seed, int aims) {
    Hand<Game> hand({.seed = seed});
    pb::Random random(seed + 100);
    const Game& game = hand.game;
    while (game.phase == Phase::playing || game.phase == Phase::cleared) {
        double best = random.between(-widest_aim, widest_aim);
        int most = gold_in_sight(game.table, best);
        for (int tried = 1; tried < aims; ++tried) {
            const double angle = random.between(-widest_aim, widest_aim);
            if (const int seen = gold_in_sight(game.table, angle);
                seen > most) {
                best = angle;
                most = seen;
            }
        }
        hand.click(muzzle + along(best));
        do {
            hand.wait(40);
        } while (!game.flying.empty());
    }
    return hand;
}

} // namespace

TEST_CASE("ricochet is won by aiming, and lost by firing at random") {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        wins += play(seed, 60).banner() == "You win!" ? 1 : 0;
        CHECK(play(seed, 1).banner() == "Out of shots");
    }
    CHECK(wins >= 2);
}

TEST_CASE("a second gold target wins the ball back, and a third does not") {
    Hand<Game> hand({.ball_position = {380, 90},
                     .ball_velocity = {500, 0},
                     .staged = true});
    pb::World& world = hand.game.table.world;
    for (const pb::Entity target : world.bricks()) {
        world.set_tag(target, gold);
    }
    hand.step();
    CHECK(hand.game.flying.at(0).gold_felled == 1);
    CHECK(hand.game.shots == first_shots - 1);
    hand.wait(30);
    CHECK(hand.game.flying.at(0).gold_felled > 2);
    CHECK(hand.game.shots == first_shots);
}

TEST_CASE("a hasty stream of shots ends the game, and a click starts anew") {
    Hand<Game> hand;
    for (int i = 0; i < 3000 && hand.game.phase == Phase::playing; ++i) {
        hand.click({0, 600});
    }
    REQUIRE(hand.banner() == "Out of shots");
    hand.wait(40);
    hand.click({});
    CHECK(hand.game.shots == first_shots);
}
