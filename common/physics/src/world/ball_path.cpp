// Trying a shot: a step for a copy of one ball, with every collider at rest.
#include <paddleball/physics/world.hpp>

#include "../response/arrive.hpp"
#include "../response/support.hpp"
#include "../step/next_impact.hpp"
#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

struct Trial {
    const Court& court;
    Flight flight;
    int max_bounces;
    Balls no_balls{};
    Forecasts forecasts{};
    BallPath path{};
    int bounces = 0; // Before the last tick.

    void run(double seconds) {
        forecasts.add_ball();
        add_point(flight.leg.origin);
        Slice rest{court.now, court.now + seconds};
        const Ticks ticks =
            flight.on_clock
                ? ticks_until(court.now + std::min(seconds, longest_run))
                : Ticks{0, rest.end};
        for (int i = 0; i < ticks.count; ++i) {
            play({rest.begin, tick}, i * tick - court.now);
            add_point(flight.leg.at_time(tick));
            if (flight.waiting && bounces + flight.bounces >= max_bounces) {
                return;
            }
            bounces += flight.bounces;
            next_chord(court, flight);
            if (flight.status == Status::resting) {
                check_props(court, no_balls, flight, 0);
            }
            if (flight.status != Status::free || flight.leg.trapped) {
                return;
            }
            rest.begin = 0;
        }
        rest.end = ticks.rest;
        play(rest, ticks.count * tick - court.now);
        add_point(flight.leg.at_time(rest.end));
    }

    // `offset` turns a time into seconds from the start of the shot.
    void play(Slice slice, double offset) {
        while (slice.end > slice.begin) {
            const auto when = next_impact(court, forecasts, flight, 0, slice);
            add_point(flight.leg.origin);
            if (!when) {
                return;
            }
            const Outcome outcome = arrive(court, no_balls, flight, *when,
                                           slice, max_bounces - bounces);
            for (const Contact& contact : outcome.touched) {
                Event event = event_of(flight, contact, outcome, when->time,
                                       hits_left(*contact.body));
                event.time = when->time + offset;
                path.events.push_back(event);
                if (event.destroyed) {
                    flight.ghosts.push_back({contact.body->entity, true});
                }
            }
        }
    }

    // The world's own bricks take no damage, so the events keep the count.
    int hits_left(const Body& body) const {
        const std::vector<Event>& events = path.events;
        for (auto it = events.rbegin(); body.brick && it != events.rend();
             ++it) {
            if (it->other == body.entity) {
                return it->hits_left;
            }
        }
        return body.hits_left;
    }

    void add_point(Vec2 point) {
        if (path.points.empty() || path.points.back() != point) {
            path.points.push_back(point);
        }
    }
};

} // namespace

BallPath World::ball_path(Entity ball, Vec2 velocity, double seconds) const {
    const Check check("ball_path");
    const Court& court = state().court;
    Trial trial{court, state().balls.all[check.ball(state(), ball)],
                state().settings.max_bounces};
    check.number("velocity", velocity);
    check.not_negative("seconds", seconds);

    launch(court, trial.flight, velocity, length(velocity));
    trial.run(seconds);
    return std::move(trial.path);
}

} // namespace paddleball
