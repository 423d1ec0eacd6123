// Only the types are checked here. The World knows which values make sense.
#include "scene/limits.hpp"
#include "scene/readers.hpp"
#include "text/unicode.hpp"

#include <limits>

namespace paddleball::detail {

namespace {

Ball read_ball(const Field& field) {
    field.allow_keys({"half_extents", "base_speed", "speed_gain", "max_speed",
                      "max_bounce_angle", "velocity"});
    Ball ball;
    field.read_optional("half_extents", ball.half_extents);
    field.read_optional("base_speed", ball.base_speed);
    field.read_optional("speed_gain", ball.speed_gain);
    field.read_optional("max_speed", ball.max_speed);
    field.read_optional("max_bounce_angle", ball.max_bounce_angle);
    field.read_optional("velocity", ball.velocity);
    return ball;
}

BallCollider read_collider(const Field& field) {
    field.allow_keys({"half_extents", "kind"});
    BallCollider collider;
    field.at("half_extents").read(collider.half_extents);
    field.read_optional("kind", collider.kind);
    return collider;
}

Paddle read_paddle(const Field& field) {
    field.allow_keys({"axis", "speed", "min", "max", "control", "ai_speed",
                      "ai_error", "ai_predict", "ai_reaction"});
    Paddle paddle;
    field.read_optional("axis", paddle.axis);
    field.read_optional("speed", paddle.speed);
    field.read_optional("min", paddle.min);
    field.read_optional("max", paddle.max);
    field.read_optional("control", paddle.control);
    field.read_optional("ai_speed", paddle.ai_speed);
    field.read_optional("ai_error", paddle.ai_error);
    field.read_optional("ai_predict", paddle.ai_predict);
    field.read_optional("ai_reaction", paddle.ai_reaction);
    return paddle;
}

Brick read_brick(const Field& field) {
    using Int = std::numeric_limits<int>;
    field.allow_keys({"hits", "points"});
    Brick brick;
    if (const auto hits = field.find("hits")) {
        brick.hits = hits->integer(1, Int::max());
    }
    if (const auto points = field.find("points")) {
        brick.points = points->integer(Int::min(), Int::max());
    }
    return brick;
}

Components read_components(const Field& entity) {
    Components parts;
    entity.at("position").read(parts.position);
    if (const auto ball = entity.find("ball")) {
        parts.ball = read_ball(*ball);
    }
    if (const auto collider = entity.find("ball_collider")) {
        parts.ball_collider = read_collider(*collider);
    }
    if (const auto paddle = entity.find("paddle")) {
        parts.paddle = read_paddle(*paddle);
    }
    if (const auto brick = entity.find("brick")) {
        parts.brick = read_brick(*brick);
    }
    return parts;
}

const std::string& read_name(const Field& field, const Script& script) {
    const std::string& name = field.text();
    if (name.empty() || name.size() > limits::name_bytes) {
        field.refuse("must be 1 to " + std::to_string(limits::name_bytes) +
                     " bytes long");
    }
    for (std::string_view rest = name; !rest.empty();) {
        if (is_control(take_character(rest))) {
            field.refuse("must not have a control character in it");
        }
    }
    if (const auto first = script.by_name.find(name);
        first != script.by_name.end()) {
        field.refuse("is repeated: entities[" +
                     std::to_string(first->second.index) + "] has it too");
    }
    return name;
}

// By its name if it has one, and otherwise by its place in the list.
std::string entity_label(const Json& entity, std::size_t index) {
    for (const Json& member : entity.parts) {
        if (member.key == "name" && !member.text.empty()) {
            return "entity " + in_quotes(member.text) + ": ";
        }
    }
    return "entities[" + std::to_string(index) + "]: ";
}

Role role_of(const Components& parts) {
    return parts.ball ? Role::ball : parts.paddle ? Role::paddle : Role::other;
}

} // namespace

void read_entities(const Field& list, World& world, Script& script) {
    list.expect(Json::Type::list, "a list, in [ ]");
    for_each_item(list.source, list.json, [&](const Json& item) {
        const std::string owner = entity_label(item, script.entities.size());
        const Field field{list.source, item, owner};
        field.allow_keys(
            {"name", "position", "ball", "ball_collider", "paddle", "brick"});
        const std::string name = read_name(field.at("name"), script);
        const Components parts = read_components(field);
        try {
            const Entity entity = world.add(parts);
            script.entities.push_back({name, entity, role_of(parts)});
            script.by_name.emplace(name, entity);
        } catch (const std::invalid_argument& error) {
            field.refuse(error);
        }
    });
}

} // namespace paddleball::detail
