#include "members.hpp"

#include <paddleball/app/trace.hpp>

#include <array>

namespace paddleball::lab {

// A name is UTF-8 with no control characters, so only these two need escapes.
std::string json(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        quoted.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
    }
    return quoted + '"';
}

std::string json(double number) {
    return exact_text(number);
}

namespace {

using lab::json;

std::string json(int number) {
    return std::to_string(number);
}
std::string json(std::uint64_t number) {
    return std::to_string(number);
}
std::string json(bool truth) {
    return truth ? "true" : "false";
}

template <class Value>
std::string member(const char* key, Value value) {
    return std::string(", \"") + key + "\": " + json(value);
}

std::string place(Vec2 position) {
    return "\"x\": " + json(position.x) + member("y", position.y);
}

} // namespace

std::string members(const BallState& ball) {
    return place(ball.position) + member("vx", ball.velocity.x) +
           member("vy", ball.velocity.y) + member("speed", ball.speed) +
           member("moving", ball.moving) + member("held", ball.held) +
           member("rally", ball.rally);
}

std::string members(const Glider& glider) {
    return place(glider.position) + member("vx", glider.velocity.x) +
           member("vy", glider.velocity.y);
}

std::string members(const PaddleState& paddle) {
    return place(paddle.box.center);
}

std::string members(const BrickState& brick) {
    return "\"hits_left\": " + json(brick.hits_left);
}

std::string members(const Event& event, const Scene& scene) {
    constexpr std::array<std::string_view, 6> kinds{"wall",  "paddle", "goal",
                                                    "brick", "sensor", "ball"};
    std::string text = "\"step\": " + std::to_string(scene.steps() - 1) +
                       member("time", event.time) +
                       member("ball", scene.name(event.ball)) +
                       member("kind", kinds[static_cast<int>(event.kind)]) +
                       member("other", scene.name(event.other)) + ", " +
                       place(event.position) + member("speed", event.speed);
    if (event.kind == EventKind::brick) {
        text += member("points", event.points) +
                member("hits_left", event.hits_left) +
                member("destroyed", event.destroyed);
    }
    return text;
}

std::string details_of(const Event& event, const Scene& scene) {
    return member("vx", event.velocity.x) + member("vy", event.velocity.y) +
           member("normal_x", event.normal.x) +
           member("normal_y", event.normal.y) +
           member("ball_tag", event.ball_tag) +
           member("other_tag", event.other_tag) +
           (scene.version() >= 3 ? member("impact", event.impact) : "");
}

} // namespace paddleball::lab
