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
    if (flight.status == Status::free && !flight.waiting) {
        const bool leans = flight.leg.leans;
        begin_leg(court, flight, flight.leg.at_time(time), time);
        flight.leg.leans = leans;
        leave_chord(flight);
    }
}

// A ball that has run out of bounces keeps its velocity for the next tick.
int make_wait(Flight& flight, int max_bounces) {
    if (flight.waiting || flight.status != Status::free ||
        (flight.bounces < max_bounces && flight.slides <= most_leans)) {
        return 0;
    }
    flight.waiting = true;
    hold_still(flight);
    return 1;
}

// The impulse is equal and opposite, so the lighter ball changes more. One that
// is waiting stands as firm as a wall.
void exchange_impulse(const Court& court, Flight& a, Flight& b, Vec2 normal,
                      double closing, double time) {
    const bool is_dull = a.waiting || b.waiting ||
                         std::max(a.bounces, b.bounces) < most_dull_bounces;
    const double bounciness =
        is_dull ? a.ball.bounciness * b.ball.bounciness : 1;
    const Vec2 change = normal * ((1 + bounciness) * std::max(closing, 0.0));
    const auto kick = [&](Flight& flight, const Flight& other, Vec2 way) {
        if (flight.waiting) {
            return;
        }
        if (flight.status != Status::free) {
            begin_leg(court, flight, flight.leg.origin, time);
        }
        const double share =
            other.waiting ? 1 : other.ball.mass / (a.ball.mass + b.ball.mass);
        flight.set_velocity(flight.ball.velocity + way * share);
        set_off(flight);
        ++flight.bounces;
        flight.repeats = 0;
        flight.leg.leans = false;
    };
    kick(a, b, change);
    kick(b, a, -change);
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
    return flight.status != Status::free || flight.leg.leans || flight.waiting;
}

} // namespace

Meeting meet(const Court& court, const Balls& balls, Flight& older,
             Flight& younger, double time, int max_bounces) {
    bring_to(court, older, time);
    bring_to(court, younger, time);
    Meeting meeting{.began_waiting = make_wait(older, max_bounces) +
                                     make_wait(younger, max_bounces)};
    const Vec2 apart = older.leg.origin - younger.leg.origin;
    if (meeting.began_waiting > 0) {
        return meeting; // The other may yet run into it.
    }

    const Vec2 normal = with_length(
        apart != Vec2{} ? apart : younger.leg.motion - older.leg.motion, 1);
    const double closing =
        dot(going(younger, time) - going(older, time), normal);
    const bool gentle = is_gentle(older, younger, normal, closing);
    if (gentle && (is_held_up(older) || is_held_up(younger))) {
        older.slides += older.status == Status::free ? 1 : 0;
        younger.slides += younger.status == Status::free ? 1 : 0;
    } else {
        exchange_impulse(court, older, younger, normal, closing, time);
    }
    give_way(court, balls, older, younger, normal);
    give_way(court, balls, younger, older, -normal);
    if (!gentle) {
        meeting.event = {.ball = older.entity,
                         .kind = EventKind::ball,
                         .other = younger.entity,
                         .position = older.leg.origin,
                         .normal = normal,
                         .speed = older.speed,
                         .velocity = older.ball.velocity,
                         .ball_tag = older.tag,
                         .other_tag = younger.tag,
                         .impact = closing};
    }
    return meeting;
}

} // namespace paddleball::detail
