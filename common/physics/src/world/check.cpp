#include "check.hpp"

#include <stdexcept>
#include <string>

namespace paddleball::detail {

void Check::refuse(const char* name, const char* problem) const {
    throw std::invalid_argument(std::string(call_) + ": " + name + " " +
                                problem);
}

void Check::number(const char* name, double value) const {
    if (!std::isfinite(value)) {
        refuse(name, "must be finite");
    }
    if (std::abs(value) > largest) {
        refuse(name, "must be between -1e100 and 1e100");
    }
}

void Check::not_negative(const char* name, Vec2 value) const {
    not_negative(name, value.x);
    not_negative(name, value.y);
}

void Check::share(const char* name, double value) const {
    not_negative(name, value);
    if (value > 1) {
        refuse(name, "must not be above 1");
    }
}

void Check::mass(const char* name, double mass, double radius) const {
    not_negative(name, mass);
    if (mass > 0 && radius == 0) {
        refuse(name, "needs a radius: only round balls meet");
    }
}

void Check::layers(const char* name, Layers layers) const {
    if (!layers.is_valid()) {
        refuse(name, "must hold only layers from 0 to 31");
    }
}

void Check::travel(const char* min_name, double min, const char* max_name,
                   double max) const {
    number(min_name, min);
    number(max_name, max);
    if (min > max) {
        refuse(min_name, "must not be above max");
    }
}

void Check::within_travel(Vec2 position, const Paddle& paddle) const {
    const double at = along(position, paddle.axis);
    if (at < paddle.min || at > paddle.max) {
        refuse("position", "is outside the paddle's travel, from min to max");
    }
}

void Check::ball_part(const Ball& ball) const {
    not_negative("ball.half_extents", ball.half_extents);
    not_negative("ball.base_speed", ball.base_speed);
    not_negative("ball.speed_gain", ball.speed_gain);
    not_negative("ball.max_speed", ball.max_speed);
    not_negative("ball.max_bounce_angle", ball.max_bounce_angle);
    if (ball.max_bounce_angle >= 90) {
        refuse("ball.max_bounce_angle", "must be below 90 degrees");
    }
    number("ball.velocity", ball.velocity);
    not_negative("ball.radius", ball.radius);
    layers("ball.ignores", ball.ignores);
    number("ball.gravity", ball.gravity);
    not_negative("ball.drag", ball.drag);
    not_negative("ball.friction", ball.friction);
    share("ball.bounciness", ball.bounciness);
    mass("ball.mass", ball.mass, ball.radius);
}

void Check::collider_part(const BallCollider& collider) const {
    not_negative("ball_collider.half_extents", collider.half_extents);
    choice("ball_collider.kind", collider.kind, ColliderKind::sensor);
    not_negative("ball_collider.radius", collider.radius);
    number("ball_collider.half_segment", collider.half_segment);
    if (!shape_of(collider).is_box() && collider.half_extents != Vec2{}) {
        refuse("ball_collider.half_extents",
               "cannot go with a radius or a half_segment");
    }
    if (!Layers{collider.layer}.is_valid()) {
        refuse("ball_collider.layer", "must be from 0 to 31");
    }
    not_negative("ball_collider.bounciness", collider.bounciness);
}

void Check::paddle_part(const Paddle& paddle) const {
    choice("paddle.axis", paddle.axis, Axis::horizontal);
    choice("paddle.control", paddle.control, Control::ai);
    not_negative("paddle.speed", paddle.speed);
    travel("paddle.min", paddle.min, "paddle.max", paddle.max);
    not_negative("paddle.ai_speed", paddle.ai_speed);
    not_negative("paddle.ai_error", paddle.ai_error);
    not_negative("paddle.ai_reaction", paddle.ai_reaction);
}

void Check::components(const Components& parts) const {
    number("position", parts.position);
    if (parts.ball) {
        ball_part(*parts.ball);
        if (parts.ball_collider || parts.paddle || parts.brick) {
            refuse("ball", "cannot also be a ball_collider, paddle or brick");
        }
    }
    if (!parts.ball_collider) {
        if (parts.paddle || parts.brick) {
            refuse(parts.paddle ? "paddle" : "brick", "needs a ball_collider");
        }
        return;
    }
    collider_part(*parts.ball_collider);
    if (parts.paddle) {
        paddle_part(*parts.paddle);
        within_travel(parts.position, *parts.paddle);
    }
    if (parts.brick && parts.brick->hits < 1) {
        refuse("brick.hits", "must be at least 1");
    }
    if (parts.brick && parts.ball_collider->kind == ColliderKind::goal) {
        refuse("brick", "cannot be a goal");
    }
    if (parts.brick && parts.ball_collider->kind == ColliderKind::sensor) {
        refuse("brick", "cannot be a sensor");
    }
}

const Body& Check::collider(const State& state, Entity entity) const {
    const Body& found = body(state, entity);
    if (!found.kind) {
        refuse("entity", "is not a collider");
    }
    return found;
}

const Body& Check::brick(const State& state, Entity entity) const {
    const Body& found = body(state, entity);
    if (!found.brick) {
        refuse("entity", "is not a brick");
    }
    return found;
}

std::size_t Check::ball(const State& state, Entity entity) const {
    if (state.balls.find(entity) == nullptr) {
        body(state, entity);
        refuse("entity", "is not a ball");
    }
    return state.balls.places[entity.index];
}

std::size_t Check::paddle(const State& state, Entity entity) const {
    const Body& found = body(state, entity);
    if (!found.is_paddle) {
        refuse("entity", "is not a paddle");
    }
    return found.mover;
}

} // namespace paddleball::detail
