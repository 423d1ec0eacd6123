// Finding what a ball leans on. lean.cpp acts on it.
#include "support.hpp"

#include "bounce.hpp"

namespace paddleball::detail {

namespace {

// What drag and friction take from a ball's speed in one tick. A ball that is
// being pushed along falls back on what pushes it by this much.
double slowing_of(const Flight& flight, double speed) {
    return (flight.ball.friction + flight.ball.drag * speed) * tick;
}

// The widest gap that counts as touching.
double touching_gap(Vec2 at) {
    return spare_slacks * slack(at.x, at.y);
}

void add_collider(const Court& court, const Flight& flight, const Body& body,
                  Vec2 normal, Supports& supports) {
    const double time = flight.leg.start;
    const Vec2 velocity = court.velocity_at(body, time);
    if (is_gentle(flight,
                  {.body = &body, .normal = normal, .velocity = velocity})) {
        const double speed = dot(velocity, normal);
        supports.push_back(
            {normal,
             speed + std::abs(speed) * head_start,
             {body.entity, {court.center_at(body, time), body.shape.extents()}},
             &body,
             velocity != Vec2{},
             bounciness_of(flight, body) < 1});
    }
}

// Another ball only blocks the way. To push, it has to hit.
void add_ball(const Court& court, const Flight& flight, const Flight& other,
              Supports& supports) {
    const double time = flight.leg.start;
    const Vec2 at = other.leg.at_time(time);
    const Vec2 apart = flight.leg.origin - at;
    const double reach = flight.ball.radius + other.ball.radius;
    if (apart == Vec2{} || length(apart) > reach + touching_gap(at)) {
        return;
    }
    const Vec2 normal = with_length(apart, 1);
    const Vec2 closing = going(other, time) - flight.ball.velocity;
    if (is_gentle(flight, other, normal, dot(closing, normal))) {
        supports.push_back(
            {normal,
             std::min(dot(other.leg.motion, normal), 0.0),
             {other.entity, {at, other.ball.half_extents}},
             &court.bodies[other.entity.index],
             other.leg.motion != Vec2{},
             flight.ball.bounciness * other.ball.bounciness < 1});
    }
}

bool is_in_place(const Court& court, const Balls& balls, const Flight& flight,
                 const Prop& prop, double time) {
    const auto is_at = [&](Vec2 center, Vec2 half_extents) {
        return center == prop.box.center &&
               half_extents == prop.box.half_extents;
    };
    if (const Flight* other = balls.find(prop.entity)) {
        return other->meets_balls() &&
               is_at(other->leg.origin, other->ball.half_extents);
    }
    const Body& body = court.bodies[prop.entity.index];
    return body.entity == prop.entity && flight.can_touch(body) &&
           is_at(court.center_at(body, time), body.shape.extents());
}

} // namespace

bool is_gentle(const Flight& flight, const Contact& contact) {
    const double pull =
        std::max(-dot(flight.ball.gravity, contact.normal), 0.0);
    const double push = length(contact.velocity);
    return !contact.body->is_goal() && !flight.ball.stops_on_hit &&
           contact.closing(flight.ball.velocity) <=
               2 * pull * tick + (push > 0 ? slowing_of(flight, push) : 0) +
                   tolerance + 64 * epsilon * flight.speed;
}

bool is_gentle(const Flight& a, const Flight& b, Vec2 normal, double closing) {
    const double pull = std::max(std::abs(dot(a.ball.gravity, normal)),
                                 std::abs(dot(b.ball.gravity, normal)));
    return closing <=
           2 * pull * tick + tolerance +
               std::max(slowing_of(a, a.speed), slowing_of(b, b.speed));
}

Supports find_supports(const Court& court, const Balls& balls,
                       const Flight& flight, const Contacts& touches) {
    const Vec2 at = flight.leg.origin;
    Supports supports;
    court.for_each_near(flight.surroundings(at), [&](const Body& body) {
        if (!flight.can_touch(body) || !flight.finds_solid(body)) {
            return;
        }
        const Target target = target_at(court, flight, body, flight.leg.start);
        const Gap gap = target.gap(at);

        // A box that it touches only corner to corner is not in its way,
        // unless it has just run into that corner.
        if (gap.width <= touching_gap(at) &&
            (target.touch(at, -gap.normal) ||
             touches.any([&](const Contact& c) { return c.body == &body; }))) {
            add_collider(court, flight, body, gap.normal, supports);
        }
    });
    if (flight.meets_balls() && !balls.all.empty()) {
        Few<std::uint32_t, 32> seen;
        const int own = balls.places[flight.entity.index];
        balls.near.search(
            flight.surroundings(at), own, [&](std::uint32_t place) {
                if (seen.insert(place)) {
                    add_ball(court, flight, balls.all[place], supports);
                }
            });
    }
    std::sort(supports.begin(), supports.end(),
              [](const Support& a, const Support& b) {
                  return a.body->born < b.body->born;
              });
    return supports;
}

void check_props(const Court& court, const Balls& balls, Flight& flight,
                 double time) {
    for (const Prop& prop : flight.props) {
        if (prop.entity != Entity{} &&
            !is_in_place(court, balls, flight, prop, time)) {
            begin_leg(court, flight, flight.leg.origin, time);
            return set_off(flight);
        }
    }
}

} // namespace paddleball::detail
