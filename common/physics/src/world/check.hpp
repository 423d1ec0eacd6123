// Refusing bad arguments. Every call checks all of its arguments before it
// changes anything.
#pragma once

#include "../step/state.hpp"

namespace paddleball::detail {

// Small enough that no product or square in a step can overflow.
inline constexpr double largest = 1e100;

inline bool contains(const State& state, Entity entity) {
    const std::vector<Body>& bodies = state.court.bodies;
    return entity.index < bodies.size() && bodies[entity.index].alive &&
           bodies[entity.index].entity == entity;
}

// Each test throws std::invalid_argument, naming the call and the argument.
class Check {
public:
    explicit Check(const char* call) : call_(call) {}

    [[noreturn]] void refuse(const char* name, const char* problem) const;

    void number(const char* name, double value) const;
    void number(const char* name, Vec2 value) const {
        if (!(std::abs(value.x) + std::abs(value.y) <= largest)) {
            number(name, value.x);
            number(name, value.y);
        }
    }
    void not_negative(const char* name, double value) const {
        if (!(value >= 0 && value <= largest)) {
            number(name, value);
            refuse(name, "must not be negative");
        }
    }
    void not_negative(const char* name, Vec2 value) const;
    // A number cast to an enum, as from a saved game, may be none of its names.
    template <class Enum>
    void choice(const char* name, Enum value, Enum last) const {
        if (value < Enum{} || value > last) {
            refuse(name, "is not one of its enum's values");
        }
    }
    void share(const char* name, double value) const; // From 0 to 1.
    void mass(const char* name, double mass, double radius) const;
    void layers(const char* name, Layers layers) const;
    void travel(const char* min_name, double min, const char* max_name,
                double max) const;
    void within_travel(Vec2 position, const Paddle& paddle) const;
    void components(const Components& parts) const;

    // These give the entity's body, or its place among the balls or movers.
    const Body& body(const State& state, Entity entity,
                     const char* name = "entity") const {
        if (!contains(state, entity)) {
            refuse(name, "is stale: it was removed, or never in this world");
        }
        return state.court.bodies[entity.index];
    }
    const Body& collider(const State& state, Entity entity) const;
    const Body& brick(const State& state, Entity entity) const;
    std::size_t ball(const State& state, Entity entity) const;
    std::size_t paddle(const State& state, Entity entity) const;

private:
    void ball_part(const Ball& ball) const;
    void collider_part(const BallCollider& collider) const;
    void paddle_part(const Paddle& paddle) const;

    const char* call_;
};

} // namespace paddleball::detail
