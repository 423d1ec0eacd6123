// Only the types are checked here. The World knows which values make sense.
#include "scene/readers.hpp"

#include <limits>

namespace paddleball::detail {

namespace {

// The World cannot tell a key that is left out from one that has its default.
void refuse_two_shapes(const Field& field) {
    for (const char* key : {"radius", "half_segment"}) {
        if (field.find(key) && field.find("half_extents")) {
            field.at(key).refuse("cannot go with half_extents");
        }
    }
}

Ball read_ball(const Field& field) {
    field.allow_keys({"half_extents", "base_speed", "speed_gain", "max_speed",
                      "max_bounce_angle", "velocity"},
                     {"radius", "piercing", "ignores", "stops_on_hit"},
                     {"gravity", "drag", "friction", "bounciness", "mass"});
    refuse_two_shapes(field);
    Ball ball;
    if (const auto radius = field.find("radius")) {
        radius->read(ball.radius);
        ball.half_extents = {}; // With a radius of 0, it is a point.
    }
    field.read_optional("half_extents", ball.half_extents);
    field.read_optional("base_speed", ball.base_speed);
    field.read_optional("speed_gain", ball.speed_gain);
    field.read_optional("max_speed", ball.max_speed);
    field.read_optional("max_bounce_angle", ball.max_bounce_angle);
    field.read_optional("velocity", ball.velocity);
    field.read_optional("piercing", ball.piercing);
    field.read_optional("ignores", ball.ignores);
    field.read_optional("stops_on_hit", ball.stops_on_hit);
    field.read_optional("gravity", ball.gravity);
    field.read_optional("drag", ball.drag);
    field.read_optional("friction", ball.friction);
    field.read_optional("bounciness", ball.bounciness);
    field.read_optional("mass", ball.mass);
    return ball;
}

BallCollider read_collider(const Field& field) {
    field.allow_keys({"half_extents", "kind"},
                     {"radius", "half_segment", "layer"}, {"bounciness"});
    refuse_two_shapes(field);
    if (!field.find("half_extents") && !field.find("radius") &&
        !field.find("half_segment")) {
        field.refuse(
            field.source.version == 1
                ? "needs the key 'half_extents'"
                : "needs the key 'half_extents', 'radius' or 'half_segment'");
    }
    BallCollider collider;
    field.read_optional("half_extents", collider.half_extents);
    field.read_optional("radius", collider.radius);
    field.read_optional("half_segment", collider.half_segment);
    if (const auto layer = field.find("layer")) {
        collider.layer = layer->integer(0, Layers::count - 1);
    }
    field.read_optional("kind", collider.kind);
    field.read_optional("bounciness", collider.bounciness);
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

} // namespace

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
    entity.read_optional("tag", parts.tag);
    return parts;
}

} // namespace paddleball::detail
