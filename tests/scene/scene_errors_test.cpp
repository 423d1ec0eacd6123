#include "scene_text.hpp"

#include <catch.hpp>

namespace {

void check_refused(const std::string& text, const std::string& message) {
    CAPTURE(text.substr(0, 300));
    CHECK_THROWS_WITH(parse(text), mentions(message));
}

} // namespace

TEST_CASE("an error gives the file, line, column, entity and key") {
    CHECK_THROWS_WITH(
        parse("{'version': 1, 'entities': [\n"
              "  {'name': 'caf\xC3\xA9', 'position': [1,2],'ball': {'speed': "
              "3}}]}"),
        "my.json:2:47: entity 'caf\xC3\xA9': unknown key 'speed' in ball; the "
        "keys are half_extents, base_speed, speed_gain, max_speed, "
        "max_bounce_angle, velocity");
    check_refused("{'version': 1,'seed':-1}", "my.json:1:22: the scene: seed");
    check_refused("{'version': 1,\n}", "my.json:2:1: not valid JSON");
}

TEST_CASE("a bad scene is refused") {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"", "not valid JSON"},
        {"{} {}", "not valid JSON"},
        {"{'version': NaN}", "a word needs double quotes"},
        {"// Pong\n{}", "there are no comments"},
        {"{'version': 1,}", "a comma after the last item"},
        {"{'entities': [1,]}", "a comma after the last item"},
        {"{'version': 1e999}", "too large"},
        {"{'caf\xE9': 1}", "not UTF-8"},
        {"[]", "must be an object"},
        {"{'entities': []}", "needs the key 'version'"},
        {"{'version': 1}", "needs the key 'entities'"},
        {"{'future': 1, 'version': 4}", "version 4 is newer"},
        {"{'version': 0}", "version must be a whole number"},
        {"{'version': '1'}", "version must be a number, not the text '1'"},
        {"{'version': 1, 'version': 1}", "repeated key 'version'"},
        {"{'version': 1, 'a\\u001b': 1}", "unknown key 'a<U+001B>'"},
        {"{'version': 1, 'seed': 18446744073709551616}", "seed must be"},
        {"{'version': 1, 'max_bounces': 0}", "max_bounces must be"},
        {"{'version': 1, 'entities': {}}", "entities must be a list"},
        {"{'version': 1, 'entities': [3]}", "entities[0]: must be an object"},
        {"{'version': 1, 'entities': [{}]}", "entities[0]: needs the key"},
        {"{'version': 1, 'entities': [{'name': ''}]}", "name must be 1 to"},
        {"{'version': 1, 'entities': [{'name': '\\n'}]}", "control character"},
    };
    for (const auto& [text, message] : cases) {
        check_refused(text, message);
    }
}

TEST_CASE("a bad entity is refused") {
    const std::string box = "'ball_collider': {'half_extents': [1, 1]}, ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"'Ball': {}", "unknown key 'Ball'"},
        {"'ball': null", "ball must be an object"},
        {"'ball': {}, 'ball': {}", "repeated key 'ball'"},
        {"'ball': {'velocity': [1, 2, 3]}", "ball.velocity must be two"},
        {"'ball': {'velocity': [1, true]}", "ball.velocity must be two"},
        {"'ball': {'velocity': [1e101, 0]}", "ball.velocity must be between"},
        {"'ball': {'half_extents': [-1, 1]}", "ball.half_extents must not"},
        {"'ball': {'max_bounce_angle': 90}", "ball.max_bounce_angle must"},
        {"'ball_collider': {}", "ball_collider needs the key 'half_extents'"},
        {"'paddle': {}", "paddle needs a ball_collider"},
        {"'brick': {}", "brick needs a ball_collider"},
        {box + "'paddle': {'min': 5}", "position is outside"},
        {box + "'paddle': {'axis': 'up'}", "paddle.axis is 'up', but must"},
        {box + "'paddle': {'ai_predict': 1}", "paddle.ai_predict must be true"},
        {box + "'brick': {'hits': 1.5}", "brick.hits must be a whole"},
        {box + "'brick': {'points': 3e9}", "brick.points must be a whole"},
        {"'ball': {}}, {'name': 'e'", "name is repeated: entities[0]"},
    };
    for (const auto& [keys, message] : cases) {
        check_refused(with_entity(keys), "entity 'e': " + message);
    }
}

TEST_CASE("a bad command is refused before the first step") {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"'jump', 'args': []", "commands[0], 'jump': call is 'jump', but"},
        {"'ball_serve'", "needs the key 'args'"},
        {"'ball_serve', 'args': ['b', 1]", "must be [entity, dir_x, dir_y]"},
        {"'ball_serve', 'args': ['b', 1, '2']", "on 'b': dir_y must be a"},
        {"'ball_serve', 'args': ['b', 0, 0]", "must not be zero"},
        {"'ball_serve', 'args': ['B', 1, 0]", "no entity has that name"},
        {"'ball_serve', 'args': ['p', 1, 0]", "on 'p': entity is not a ball"},
        {"'ball_hold', 'args': ['b', 'b', 0, 0]", "holder must not be a ball"},
        {"'ball_set_speed', 'args': ['b', -1]", "speed must not be negative"},
        {"'paddle_set_input', 'args': ['b', 1]", "entity is not a paddle"},
        {"'paddle_set_control', 'args': ['p', 'me']", "mode is 'me'"},
        {"'paddle_resize', 'args': ['p', 1, 3, 2]", "min must not be above"},
        {"'bricks_reset', 'args': [1]", "args must be []"},
    };
    for (const auto& [call, message] : cases) {
        check_refused(with_commands("{'step': 900, 'call': " + call + "}"),
                      message);
    }
    check_refused(with_commands("{'step': -1, 'call': 'bricks_reset'}"),
                  "step must be a whole number from 0");
}

TEST_CASE("a scene past a limit is refused") {
    const auto zeros = [](std::size_t count) {
        return "[" + replaced(std::string(count - 1, ','), ",", "0,") + "0]";
    };
    check_refused(std::string(100'000, '['), "1:17: past the limit of 16");
    check_refused("[" + std::string(1'000'001, '1'), "1:2: past the limit of");
    check_refused(zeros(1000), "limit of 1000 top-level values");
    check_refused(with_entity("'ball': " + zeros(1000)), "limit of 1000 val");
    check_refused("{'entities': " + zeros(1'000'001) + "}",
                  "limit of 1000000 entities");
    check_refused(replaced(with_entity("'ball': {}"), "'e'",
                           "'" + std::string(201, 'e') + "'"),
                  "eee...': name must be 1 to 200 bytes");
}
