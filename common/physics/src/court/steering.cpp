#include "steering.hpp"

namespace paddleball::detail {

namespace {

void give_bounces_back(Flight& flight) {
    flight.bounces = 0;
    flight.slides = 0;
    flight.passes = 0;
    flight.repeats = 0;
    flight.waiting = false;
}

// Looking for a way out is dear, so a ball that had none waits for a change.
bool is_still_trapped(const Court& court, const Leg& leg) {
    return leg.trapped && leg.lasting && leg.breaks_seen == court.breaks;
}

} // namespace

void begin_leg(const Court& court, Flight& flight, Vec2 position, double time) {
    const Vec2 motion = flight.on_clock  ? flight.leg.motion
                        : flight.waiting ? Vec2{}
                                         : flight.ball.velocity;
    flight.leg = {.origin = position,
                  .motion = motion,
                  .start = time,
                  .breaks_seen = court.breaks};
    ++flight.revision;
    flight.plain = false;

    // A ghost turns solid once the ball has left it.
    if (!flight.ghosts.empty()) {
        std::erase_if(flight.ghosts, [&](const Ghost& ghost) {
            const Body& body = court.bodies[ghost.entity.index];
            return !ghost.for_good &&
                   (body.entity != ghost.entity ||
                    !target_at(court, flight, body, time).swallows(position));
        });
    }
    if (!flight.within.empty()) {
        note_departures(court, flight, time);
    }
}

void follow_holder(const Court& court, Flight& flight) {
    const Vec2 holder = court.bodies[flight.holder.index].center;
    begin_leg(court, flight, holder + flight.hold_offset, court.now);
}

// A ball that has only just arrived may be a hair outside, and has not left.
void note_departures(const Court& court, Flight& flight, double time) {
    const Vec2 position = flight.leg.at_time(time);
    const Bounds here = well_around(position, flight.leg.origin);
    const std::size_t before = flight.within.size();
    flight.within.erase_if([&](Entity entity) {
        const Body& body = court.bodies[entity.index];
        return body.entity != entity ||
               target_at(court, flight, body, time).gap(position).width >
                   length(here.high - position);
    });
    if (flight.within.size() != before) {
        ++flight.revision;
    }
}

void tidy_up(const Court& court, Flight& flight) {
    Leg& leg = flight.leg;
    if (!flight.on_clock) {
        give_bounces_back(flight);
    }
    if (flight.held()) {
        follow_holder(court, flight);
    } else if (flight.on_clock || is_still_trapped(court, leg)) {
        return;
    } else if ((flight.is_blocked() && !leg.lasting) || leg.trapped ||
               !flight.ghosts.empty()) {
        restart_leg(court, flight);
    } else if (!flight.within.empty()) {
        note_departures(court, flight, court.now);
        leg.passed = std::max(leg.passed, court.now - leg.start);
    } else {
        flight.plain = !flight.is_blocked();
    }
}

void next_chord(const Court& court, Flight& flight) {
    give_bounces_back(flight);
    Leg& leg = flight.leg;
    const bool goes_on = flight.status == Status::free;
    if (leg.trapped ? is_still_trapped(court, leg) : !goes_on) {
        leg.start = 0; // It goes nowhere, so the same leg will do.
        leg.passed = -never;
        return;
    }
    begin_leg(court, flight, leg.at_time(tick), 0);
    if (goes_on) {
        flight.set_velocity(flight.tick_velocity);
        set_off(flight);
    }
}

} // namespace paddleball::detail
