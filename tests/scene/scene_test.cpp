#include "scene_text.hpp"

#include <catch.hpp>

using namespace paddleball;

namespace {

// Files of version 1 must open for ever, so never edit this one.
Scene version_1() {
    return load_scene(PADDLEBALL_SOURCE_DIR
                      "/tests/scene/files/version-1.json");
}

} // namespace

TEST_CASE("every key of a version 1 file is read") {
    const Scene scene = version_1();
    const World& world = scene.world();
    CHECK(world.settings().seed == 18446744073709551615U);
    CHECK(world.settings().max_bounces == 9);

    const BallState ball = world.ball(scene.entity("ball"));
    CHECK(world.box(scene.entity("ball")) == Box{{1, 2}, {3, 4}});
    CHECK(ball.velocity == Vec2{8, -9});
    CHECK(std::vector{ball.base_speed, ball.speed_gain, ball.max_speed,
                      ball.max_bounce_angle} ==
          std::vector<double>{100, 5, 600, 70});

    const PaddleState bat = world.paddle(scene.entity("bat"));
    CHECK(bat.box == Box{{10, 200}, {40, 6}});
    CHECK(std::vector{bat.speed, bat.min, bat.max, bat.ai_speed, bat.ai_error,
                      bat.ai_reaction} ==
          std::vector<double>{120, -130, 140, 150, 16, 0.5});
    CHECK(bat.ai_predict);
    CHECK(bat.axis == Axis::horizontal);
    CHECK(bat.control == Control::input);
    CHECK(world.paddle(scene.entity("rival")).axis == Axis::vertical);
    CHECK(world.paddle(scene.entity("rival")).control == Control::ai);
    CHECK(world.paddle(scene.entity("statue")).control == Control::none);

    CHECK(world.brick(scene.entity("brick")).hits == 2);
    CHECK(world.brick(scene.entity("brick")).points == 3);
    CHECK(world.kind(scene.entity("brick")) == ColliderKind::wall);
    CHECK(world.kind(scene.entity("bat")) == ColliderKind::paddle);
    CHECK(world.kind(scene.entity("goal")) == ColliderKind::goal);
}

TEST_CASE("every command of a version 1 file runs just before its step") {
    Scene scene = version_1();
    const auto after = [&](double dt, const char* name) {
        scene.step(dt);
        return scene.entity(name);
    };
    const World& world = scene.world();
    CHECK(world.position(after(1, "ball")) == Vec2{51, 58});
    CHECK(world.ball(after(0, "ball")).velocity.y == close_to(80));
    CHECK(world.ball(after(0, "ball")).speed == 50);
    CHECK(world.position(after(1, "ball")) == Vec2{5, -6});
    CHECK(world.position(after(1, "bat")).x == -50);
    CHECK(world.position(after(1, "bat")).x == -50);
    const PaddleState bat = world.paddle(after(0, "bat"));
    CHECK(std::vector{bat.ai_speed, bat.ai_error, bat.ai_reaction} ==
          std::vector<double>{1, 2, 3});
    CHECK_FALSE(bat.ai_predict);
    CHECK(world.box(after(0, "bat")) == Box{{30, 200}, {20, 6}});
    CHECK(world.brick(after(1, "brick")).hits_left == 1);
    CHECK(world.brick(after(0, "brick")).hits_left == 2);
}

TEST_CASE("commands run by step, and then as written; a copy has its own") {
    Scene scene = parse(with_commands(
        "{'step': 1.0, 'call': 'ball_reset', 'args': ['b', 3, 0]},"
        "{'step': 0, 'call': 'ball_reset', 'args': ['b', 1, 0]},"
        "{'step': 0, 'call': 'Ball_Reset', 'args': ['b', 2, 0]},"
        "{'step': 0, 'call': 'bricks_reset'}"));
    scene.step(1);
    Scene copy = scene;
    copy.step(1);
    CHECK(scene.world().position(scene.entity("b")).x == 2);
    CHECK(copy.world().position(scene.entity("b")).x == 3);
    CHECK(copy.steps() == 2);
}

TEST_CASE("names and entities lead to each other") {
    Scene scene = version_1();
    CHECK(scene.name(scene.entity("peg")) == "peg");
    CHECK_THROWS_WITH(scene.entity("Peg"), mentions("'Peg'"));
    scene.world().remove(scene.entity("peg"));
    CHECK(scene.name(scene.world().add({})).empty());
}

TEST_CASE("a scene reads the same however it was saved, in any letter case") {
    const std::string text = replaced(
        with_entity("\n'ball_collider': {'half_extents': [1, 2], 'kind': "
                    "'gOAL'},\n'paddle': {'axis': 'HORIZONTAL', 'control': "
                    "'ai'}"),
        "'", "\"");
    for (const std::string& file : saved_every_way(text)) {
        const Scene scene = parse_scene(file);
        CHECK(scene.world().kind(scene.entity("e")) == ColliderKind::goal);
        CHECK(scene.world().paddle(scene.entity("e")).control == Control::ai);
    }
    for (const std::string& file : saved_every_way(replaced(text, "ai", "x"))) {
        CHECK_THROWS_WITH(parse_scene(file), mentions("scene:3:45: "));
    }
}
