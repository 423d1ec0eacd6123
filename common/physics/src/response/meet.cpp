#include "meet.hpp"

#include "../contacts/pair.hpp"
#include "support.hpp"

namespace paddleball::detail {

namespace {

// A row of dull balls would meet without end at one instant, each time more
// softly: that is inelastic collapse. So past this many bounces in one tick a
// ball's meetings lose nothing, and the row soon sorts itself out.
constexpr int most_dull_bounces = 12;

// A ball that stands still stays on its leg until it has to move.
void bring_to(const Court& court, Flight& flight, double time) {
    if (flight.status == Status::free) {
        begin_leg(court, flight, flight.leg.at_time(time), time);
        leave_chord(flight);
    }
}

bool must_wait(const Flight& flight, int max_bounces) {
    return flight.waiting || flight.bounces >= max_bounces ||
           flight.slides > most_leans;
}

// Both keep their velocities, and so meet again at the next tick.
int make_wait(Flight& flight) {
    if (flight.waiting || flight.status != Status::free) {
        return 0;
    }
    flight.waiting = true;
    hold_still(flight);
    return 1;
}

// The impulse is equal and opposite, so the lighter ball changes more.
void exchange_impulse(const Court& court, Flight& a, Flight& b, Vec2 normal,
                      double closing, double time) {
    const bool is_dull = std::max(a.bounces, b.bounces) < most_dull_bounces;
    const double bounciness =
        is_dull ? a.ball.bounciness * b.ball.bounciness : 1;
    const Vec2 change = normal * ((1 + bounciness) * std::max(closing, 0.0));
    const double total = a.ball.mass + b.ball.mass;
    const auto kick = [&](Flight& flight, double share) {
        if (flight.status != Status::free) {
            begin_leg(court, flight, flight.leg.origin, time);
        }
        flight.set_velocity(flight.ball.velocity + change * share);
        set_off(flight);
        ++flight.bounces;
        flight.repeats = 0;
    };
    kick(a, b.ball.mass / total);
    kick(b, -a.ball.mass / total);
}

// Forces can press two balls together that have no speed to bounce with. One
// that is heading for the other then leans on it.
void give_way(const Court& court, const Balls& balls, Flight& flight,
              const Flight& other, Vec2 normal) {
    if (dot(flight.leg.motion, normal) < 0 &&
        are_closing(flight.leg.motion, other.leg.motion, normal)) {
        lean(flight, find_supports(court, balls, flight, {}));
    }
}

bool is_held_up(const Flight& flight) {
    return flight.status != Status::free || flight.leg.leans;
}

} // namespace

Meeting meet(const Court& court, const Balls& balls, Flight& older,
             Flight& younger, double time, int max_bounces) {
    const bool one_is_held_up = is_held_up(older) || is_held_up(younger);
    for (Flight* flight : {&older, &younger}) {
        const bool leans = flight->leg.leans;
        bring_to(court, *flight, time);
        flight->leg.leans = leans;
    }
    if (must_wait(older, max_bounces) || must_wait(younger, max_bounces)) {
        return {.began_waiting = make_wait(older) + make_wait(younger)};
    }

    const Vec2 apart = older.leg.origin - younger.leg.origin;
    const Vec2 normal = with_length(
        apart != Vec2{} ? apart : younger.leg.motion - older.leg.motion, 1);
    const double closing =
        dot(younger.ball.velocity - older.ball.velocity, normal);
    const bool gentle = is_gentle(older, younger, normal, closing);
    if (gentle && one_is_held_up) {
        older.slides += older.status == Status::free ? 1 : 0;
        younger.slides += younger.status == Status::free ? 1 : 0;
    } else {
        older.leg.leans = younger.leg.leans = false;
        exchange_impulse(court, older, younger, normal, closing, time);
    }
    give_way(court, balls, older, younger, normal);
    give_way(court, balls, younger, older, -normal);
    if (gentle) {
        return {};
    }
    return {Event{.ball = older.entity,
                  .kind = EventKind::ball,
                  .other = younger.entity,
                  .position = older.leg.origin,
                  .normal = normal,
                  .speed = older.speed,
                  .velocity = older.ball.velocity,
                  .ball_tag = older.tag,
                  .other_tag = younger.tag,
                  .impact = closing}};
}

} // namespace paddleball::detail
