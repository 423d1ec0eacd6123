#include "pinch.hpp"

#include "clearance.hpp"
#include "support.hpp"

namespace paddleball::detail {

namespace {

// `pinch`, with what the sides that face along `normal` add to it.
Pinch held_by(const Clearance& clearance, Pinch pinch, Vec2 normal) {
    const Manifold& manifold = clearance.manifold;
    bool curves = false;
    bool can_move = false;
    for (const Body* body : manifold.neighbours) {
        if (const auto found = clearance.side(*body, normal, pinch.motion)) {
            pinch.lasts =
                std::min(pinch.lasts,
                         clearance.lasts(*body, *found, normal, pinch.motion));
            if (dot(clearance.velocity(*body), found->gap.normal) > 0) {
                pinch.jammed.push_back(body);
            }
            curves = curves || found->curves;
            can_move = can_move || body->is_kinematic();
        }
    }
    for (const Contact& hit : manifold.hits) {
        if (dot(hit.velocity, normal) * dot(hit.normal, normal) > 0) {
            pinch.jammed.push_back(hit.body);
        }
    }
    pinch.outlasts_step = curves && !can_move;
    return pinch;
}

// The ball may be pinched along `a`, at right angles to it, or both.
std::optional<Pinch> slide(const Clearance& clearance, Vec2 a) {
    const auto& manifold = clearance.manifold;
    const auto& flight = clearance.flight;
    const Vec2 b = sideways(a);
    const bool in_a = clearance.is_pinched(a);
    const bool in_b = clearance.is_pinched(b);
    if (!in_a && !in_b) {
        return std::nullopt;
    }
    Pinch pinch;
    pinch.motion = (in_a ? Vec2{} : a * dot(manifold.motion, a)) +
                   (in_b ? Vec2{} : b * dot(manifold.motion, b));
    pinch.tangent = (in_a ? Vec2{} : a) + (in_b ? Vec2{} : b);
    const auto was_blocked = [&](Vec2 normal) {
        return dot(manifold.motion, normal) == 0 &&
               dot(flight.ball.velocity, normal) != 0;
    };
    if (in_a || was_blocked(a)) {
        pinch = held_by(clearance, pinch, a);
    }
    if (in_b || was_blocked(b)) {
        pinch = held_by(clearance, pinch, b);
    }
    if (flight.slides >= most_slides(clearance.court)) {
        pinch.lasts = never; // They are too short to tell from nothing.
    }
    return pinch;
}

} // namespace

std::optional<Pinch> find_pinch(const Court& court, const Flight& flight,
                                const Manifold& manifold) {
    const Clearance clearance{court, flight, manifold};
    if (manifold.neighbours.size() < 2 || flight.ball.stops_on_hit ||
        clearance.is_dead_end()) {
        return std::nullopt;
    }
    if (auto pinch = slide(clearance, {1, 0})) {
        return pinch;
    }
    for (const Contact& hit : manifold.hits) {
        if (auto pinch = is_square(hit.normal) ? std::nullopt
                                               : slide(clearance, hit.normal)) {
            return pinch;
        }
        if (clearance.wedges(hit)) {
            Pinch pinch{flight.ball.velocity};
            pinch.jammed.push_back(hit.body);
            return pinch;
        }
    }
    return std::nullopt;
}

// On the clock a slide lasts until the tick, and forces act along it. Only a
// ball that nothing slows keeps its speed across the gap, and only while that
// does not keep it from coming to rest at the end.
void slide_along(const Court& court, const Balls& balls, Flight& flight,
                 const Pinch& pinch) {
    ++flight.slides;
    if (!flight.on_clock) {
        flight.leg.motion = pinch.motion;
        flight.leg.release = pinch.lasts;
        flight.leg.lasting = pinch.outlasts_step;
        return;
    }
    if (!pinch.tangent) {
        return;
    }
    const Ball& ball = flight.ball;
    const Chord along = sliding_chord(*pinch.tangent, ball.velocity,
                                      forces_on(ball), time_to_tick(flight));
    const Vec2 kept = ball.velocity - along.first;
    if (ball.bounciness == 1 && ball.drag + ball.friction == 0 &&
        length(kept) > tolerance && flight.slides < most_leans / 2) {
        follow(flight, {ball.velocity, along.motion, along.last + kept});
        flight.leg.pinched = true;
        flight.status = Status::free;
    } else if (pinch.jammed.empty()) {
        flight.set_velocity(along.first);
        lean(flight, find_supports(court, balls, flight, {}));
    } else {
        flight.set_velocity(along.first);
        set_off(flight);
    }
}

} // namespace paddleball::detail
