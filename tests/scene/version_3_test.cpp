// What version 3 of the format adds, and that older ones do not have it.
#include "scene_text.hpp"

#include <catch.hpp>

using namespace paddleball;

namespace {

std::string as_version(const std::string& number, const std::string& text) {
    return replaced(text, "'version': 1", "'version': " + number);
}

std::string command(int step, const std::string& call) {
    return "{'step': " + std::to_string(step) + ", 'call': " + call + "}";
}

} // namespace

TEST_CASE("a stored scene of version 3 opens whole") {
    Scene scene =
        load_scene(PADDLEBALL_SOURCE_DIR "/tests/scene/files/version-3.json");
    const World& world = scene.world();
    CHECK(scene.version() == 3);
    const BallState puck = world.ball(scene.entity("puck"));
    CHECK(puck.gravity == Vec2{3, 900});
    CHECK(puck.drag == 0.25);
    CHECK(puck.friction == 40);
    CHECK(puck.bounciness == 0.5);
    CHECK(puck.mass == 2);
    CHECK(world.collider(scene.entity("bumper")).bounciness == 1.5);

    scene.step(0);
    const BallState changed = world.ball(scene.entity("puck"));
    CHECK(changed.gravity == Vec2{-1, 2});
    CHECK(changed.drag == 3);
    CHECK(changed.friction == 4);
    CHECK(changed.bounciness == 0.75);
    CHECK(changed.mass == 6);
    CHECK(world.collider(scene.entity("bumper")).bounciness == 7);
    CHECK(world.velocity(scene.entity("mallet")) == Vec2{-50, 25});
}

TEST_CASE("what is new in version 3 is refused in versions 1 and 2") {
    std::vector<std::string> texts{with_entity(
        "'ball_collider': {'half_extents': [1, 1], 'bounciness': 2}")};
    for (const std::string key : {"'gravity': [0, 1]", "'drag': 1", "'mass': 0",
                                  "'friction': 1", "'bounciness': 1"}) {
        texts.push_back(with_entity("'ball': {" + key + "}"));
    }
    for (const char* call : {"'ball_set_gravity', 'args': ['b', 0, 1]",
                             "'ball_set_drag', 'args': ['b', 1]",
                             "'ball_set_friction', 'args': ['b', 1]",
                             "'ball_set_bounciness', 'args': ['b', 1]",
                             "'ball_set_mass', 'args': ['b', 0]",
                             "'collider_set_bounciness', 'args': ['p', 1]",
                             "'glide', 'args': ['p', 99, 5, 1]"}) {
        texts.push_back(with_commands(command(0, call)));
    }
    for (const std::string& text : texts) {
        CAPTURE(text);
        for (const char* older : {"1", "2"}) {
            CHECK_THROWS_WITH(parse(as_version(older, text)),
                              mentions("needs \"version\": 3"));
        }
        CHECK_NOTHROW(parse(as_version("3", text)));
    }
}

TEST_CASE("a bad force is refused") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"'ball': {'gravity': 900}", "ball.gravity must be two numbers"},
        {"'ball': {'gravity': [0, 1e101]}", "ball.gravity"},
        {"'ball': {'drag': -1}", "ball.drag must not be negative"},
        {"'ball': {'friction': '5'}", "ball.friction must be a number"},
        {"'ball': {'bounciness': 1.5}", "ball.bounciness must not be above 1"},
        {"'ball': {'radius': 1, 'mass': -1}", "ball.mass must not be negative"},
        {"'ball': {'mass': 1}", "ball.mass needs a radius"},
        {"'ball_collider': {'radius': 1, 'bounciness': -1}",
         "ball_collider.bounciness must not be negative"},
        {"'ball_collider': {'radius': 1, 'mass': 1}", "unknown key 'mass'"},
    };
    for (const auto& [keys, message] : cases) {
        CHECK_THROWS_WITH(parse(as_version("3", with_entity(keys))),
                          mentions("entity 'e': " + message));
    }
}

TEST_CASE("a bad command of version 3 is refused before the first step") {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"'glide', 'args': ['b', 0, 0, 1]", "is not a collider"},
        {"'glide', 'args': ['p', 99, 0, 0]", "seconds must be above 0"},
        {"'glide', 'args': ['p', 99, 999, 1]", "outside"},
        {"'glide', 'args': ['p', 99, 0]", "[entity, x, y, seconds]"},
        {"'ball_set_drag', 'args': ['b', -1]", "drag must not be negative"},
        {"'ball_set_mass', 'args': ['b', 1]", "needs a radius"},
    };
    for (const auto& [call, message] : cases) {
        CHECK_THROWS_WITH(
            parse(as_version("3", with_commands(command(9, call)))),
            mentions("my.json:1:") && mentions(message));
    }
}

TEST_CASE("a command is judged by what the steps before it have done") {
    const auto with = [](const std::string& commands) {
        return parse(as_version("3", with_commands(commands)));
    };
    const std::string weigh = command(5, "'ball_set_mass', 'args': ['b', 1]");
    const std::string round = "'ball_set_radius', 'args': ['b', 4]";
    const std::string square = "'ball_resize', 'args': ['b', 4, 4]";
    CHECK_NOTHROW(with(weigh + "," + command(4, round)));
    CHECK_THROWS_WITH(with(command(6, round) + "," + weigh),
                      mentions("commands[1], 'ball_set_mass' on 'b': "));
    CHECK_THROWS_WITH(
        with(command(6, square) + "," + command(4, round) + "," + weigh),
        mentions("commands[0], 'ball_resize' on 'b': ") &&
            mentions("only round balls meet"));
}
