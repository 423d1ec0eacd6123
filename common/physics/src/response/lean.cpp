// Choosing a chord that a ball's supports allow.
#include "support.hpp"

namespace paddleball::detail {

namespace {

double cross(Vec2 a, Vec2 b) {
    return dot(sideways(a), b);
}

bool allows(const Supports& supports, Vec2 motion) {
    const double rounding = 256 * epsilon * length(motion);
    return !supports.any([&](const Support& support) {
        return dot(motion, support.normal) < support.speed - rounding;
    });
}

// Along one support, and keeping up with it.
Chord chord_along(const Flight& flight, const Support& support) {
    const Vec2 normal = support.normal;
    const double seconds = time_to_tick(flight);
    Vec2 velocity = flight.ball.velocity;
    const double away = dot(velocity, normal);

    // A perfect ball that skims a surface keeps its speed.
    const double onward = std::abs(cross(normal, velocity));
    if (!support.is_dull && !support.moves && onward > std::abs(away)) {
        velocity *= flight.speed / onward;
    }
    Chord chord = sliding_chord(sideways(normal), velocity,
                                forces_on(flight.ball), seconds);
    if (away < 0 && chord.last == Vec2{}) {
        chord = {}; // Or friction would let it creep round a peg for ever.
    }
    chord.first += normal * std::max(std::min(away, 0.0), support.speed);
    chord.motion += normal * support.speed;
    chord.last += normal * support.speed;

    // Following something down gives no more speed than the fall pays for.
    const double paid = dot(chord.first, chord.first) +
                        2 * dot(flight.ball.gravity, chord.motion) * seconds;
    if (support.speed < 0 && dot(chord.last, chord.last) > paid) {
        chord.last =
            paid > 0 ? with_length(chord.last, std::sqrt(paid)) : Vec2{};
    }
    return chord;
}

// The slowest velocity that keeps the ball against two supports, one of which
// pushes. A thin wedge would shoot it out like a pip, and so has none.
std::optional<Vec2> carried_by(const Supports& supports) {
    std::optional<Vec2> best;
    for (const Support& a : supports) {
        for (const Support& b : supports) {
            const double sine = cross(a.normal, b.normal);
            if (a.speed <= 0 || sine == 0 || dot(a.normal, b.normal) < -0.5) {
                continue;
            }
            const Vec2 velocity =
                (sideways(a.normal) * b.speed - sideways(b.normal) * a.speed) /
                sine;
            if (allows(supports, velocity) &&
                (!best || length(velocity) < length(*best))) {
                best = velocity;
            }
        }
    }
    return best;
}

// Stops a ball that has nowhere to go. It rests if two still supports have
// its weight between them.
void lodge(Flight& flight, const Supports& supports) {
    stop(flight, Status::free);
    const Vec2 up = -flight.ball.gravity;
    for (const Support& a : supports) {
        for (const Support& b : supports) {
            if (!a.moves && !b.moves && cross(a.normal, b.normal) > 0 &&
                cross(a.normal, up) >= 0 && cross(up, b.normal) >= 0) {
                flight.status = Status::resting;
                flight.props = {a.prop, b.prop};
                return;
            }
        }
    }
}

// A dull ball would creep to and fro between two things for ever.
bool is_creeping(const Flight& flight, const Supports& supports) {
    return supports.size() > 1 &&
           flight.speed <= length(flight.ball.gravity) * tick &&
           supports.any([](const Support& s) { return s.is_dull; });
}

} // namespace

Bodies lean(Flight& flight, const Supports& supports) {
    if (is_creeping(flight, supports)) {
        flight.set_velocity({});
    }
    set_off(flight);
    const Vec2 free = flight.leg.motion;
    if (allows(supports, free)) {
        return {};
    }
    flight.status = Status::free;
    flight.leg.leans = true;
    Bodies pushers;
    for (const Support& support : supports) {
        const Chord chord = chord_along(flight, support);
        if (dot(free, support.normal) < support.speed &&
            allows(supports, chord.motion)) {
            follow(flight, chord);
            if (flight.speed == 0 && chord.last == Vec2{} && !support.moves) {
                flight.status = Status::resting;
                flight.props = {support.prop};
            }
            return {};
        }
        if (support.speed > 0) {
            pushers.push_back(support.body);
        }
    }
    if (const std::optional<Vec2> velocity = carried_by(supports)) {
        follow(flight, {*velocity, *velocity, *velocity});
        return {};
    }
    lodge(flight, supports);
    return pushers;
}

Bodies go_on_from(const Court& court, const Balls& balls, Flight& flight,
                  const Contacts& touches) {
    set_off(flight);
    const bool is_slow = flight.speed <= length(flight.ball.gravity) * tick;
    if (!is_slow && !touches.any([&](const Contact& touch) {
            return touch.closing(flight.leg.motion) > 0;
        })) {
        return {};
    }
    return lean(flight, find_supports(court, balls, flight, touches));
}

} // namespace paddleball::detail
