// What a game reads from a World.
#include <paddleball/physics/world.hpp>

#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

const State& empty_state() {
    static const State empty{.random = Random(WorldSettings{}.seed)};
    return empty;
}

template <class Part>
std::vector<Entity> entities_of(const std::vector<Part>& parts) {
    std::vector<Entity> entities;
    entities.reserve(parts.size());
    for (const Part& part : parts) {
        entities.push_back(part.entity);
    }
    return entities;
}

std::vector<Entity> entities_where(const State& state,
                                   bool (*wanted)(const Body&)) {
    std::vector<Entity> entities;
    for (const Body& body : state.bodies) {
        if (wanted(body)) {
            entities.push_back(body.entity);
        }
    }
    // Slots are in order of age until one has been used again.
    if (state.births != state.bodies.size()) {
        std::sort(entities.begin(), entities.end(), [&](Entity a, Entity b) {
            return state.bodies[a.index].born < state.bodies[b.index].born;
        });
    }
    return entities;
}

} // namespace

const State& World::state() const {
    return state_ != nullptr ? *state_ : empty_state();
}

bool World::contains(Entity entity) const {
    return detail::contains(state(), entity);
}

Vec2 World::position(Entity entity) const {
    const State& world = state();
    const Body& body = Check("position").body(world, entity);
    return body.ball < 0 ? body.box.center : world.balls[body.ball].position();
}

Box World::box(Entity entity) const {
    const Body& body = Check("box").body(state(), entity);
    return {position(entity), body.box.half_extents};
}

ColliderKind World::kind(Entity collider) const {
    const Check check("kind");
    const Body& body = check.body(state(), collider);
    if (!body.kind) {
        check.refuse("entity", "is not a collider");
    }
    return *body.kind;
}

BallState World::ball(Entity ball) const {
    const Flight& flight = state().balls[Check("ball").ball(state(), ball)];
    return {flight.ball,     flight.position(), flight.speed,
            flight.moving(), flight.held(),     flight.rally};
}

PaddleState World::paddle(Entity paddle) const {
    const Mover& mover =
        state().paddles[Check("paddle").paddle(state(), paddle)];
    return {mover.paddle, state().bodies[paddle.index].box, mover.input};
}

BrickState World::brick(Entity brick) const {
    const Check check("brick");
    const Body& body = check.body(state(), brick);
    if (!body.brick) {
        check.refuse("entity", "is not a brick");
    }
    return {*body.brick, body.box, body.hits_left};
}

std::vector<Entity> World::balls() const {
    return entities_of(state().balls);
}

std::vector<Entity> World::paddles() const {
    return entities_of(state().paddles);
}

std::vector<Entity> World::bricks() const {
    return entities_where(
        state(), [](const Body& body) { return body.brick.has_value(); });
}

std::vector<Entity> World::walls() const {
    return entities_where(
        state(), [](const Body& body) { return body.is_plain_wall(); });
}

std::vector<Entity> World::colliders() const {
    return entities_where(
        state(), [](const Body& body) { return body.kind.has_value(); });
}

int World::bricks_standing() const {
    return state().bricks_standing;
}

WorldSettings World::settings() const {
    return state().settings;
}

} // namespace paddleball
