// The players' controls: keys, gamepads and the pointer.
#include "probe.hpp"

using namespace paddleball;

TEST_CASE("No tap is missed") {
    Played game;
    game.tap("w");
    game.advance(0.001); // too soon for a step
    game.run(5);
    CHECK(game.steered() == -1);

    for (int i = 0; i < 2; ++i) {
        game.tap("space");
        game.run(1);
    }
    game.run(1);
    CHECK(game.serves() == 2);
}

TEST_CASE("A held key is pressed once, however often it repeats") {
    Played game;
    for (int i = 0; i < 4; ++i) {
        game.key("space", true);
        game.key("s", true);
        game.key("o", true);
        game.run(1);
    }
    CHECK(game.serves() == 1);
    CHECK(game.steered() == 4);
    CHECK(game.status().overlay);
}

TEST_CASE("A stick has a dead zone, and a button acts once") {
    Played game;
    game.gamepad(0, {.stick = {0, 0.15}});
    game.run(1);
    CHECK(game.steered() == 0);
    game.gamepad(0, {.stick = {0, 0.8}, .buttons = 1});
    game.run(1);
    CHECK(game.steered() == close_to(0.75));
    CHECK(game.serves() == 1);
    game.gamepad(0, {.buttons = 1U << 7});
    game.gamepad(0, {.buttons = 1U << 7});
    CHECK(game.status().paused);
}

TEST_CASE("The pointer lasts until a key steers") {
    Played game;
    game.point_at({10, 20});
    game.tap("click");
    game.run(3);
    CHECK(game.ball().velocity == Vec2{10, 20});
    CHECK(game.serves() == 1);
    game.tap("a");
    game.run(1);
    CHECK(game.ball().velocity == Vec2{-1, -1});
}

TEST_CASE("Losing the focus pauses and lets go") {
    Played game;
    game.key("s", true);
    game.run(2);
    game.focus(false);
    game.gamepad(0, {.buttons = 1U << 7});
    game.focus(true);
    game.tap("click");
    game.run(5);
    CHECK(game.number() == 2);
    game.tap("p");
    game.run(5);
    CHECK(game.number() == 7);
    CHECK(game.steered() == 2);
    CHECK(game.serves() == 0);
}

TEST_CASE("--point stands in for the mouse, in its frames alone") {
    Played game({.points = {{{30, 40}, 2, 2}}});
    game.point_at({10, 20});
    for (const Vec2 expected : {Vec2{10, 20}, Vec2{30, 40}, Vec2{10, 20}}) {
        game.tap("period");
        CHECK(game.ball().velocity == expected);
    }
}
