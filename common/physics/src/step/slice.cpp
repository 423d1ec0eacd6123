// One slice of a step. It is the loop of lesson 17, for many balls at once:
// find the nearest hit, go there, respond, and carry on with the time left.
//
// Each ball queues its next time of impact. The earliest is resolved first,
// since it may break a brick, or turn a ball, that another was heading for.
#include "../contacts/pair.hpp"
#include "../response/arrive.hpp"
#include "../response/meet.hpp"
#include "next_impact.hpp"
#include "step.hpp"

namespace paddleball::detail {

namespace {

struct Solver {
    State& state;
    Slice slice;
    Slice whole;
    Court& court = state.court;
    std::vector<Flight>& balls = state.balls.all;

    void run() {
        state.queue.begin_slice(slice.begin);
        queue_everyone();
        while (!state.queue.is_empty()) {
            const Impact next = state.queue.take_next();
            if (balls[next.ball].revision != next.revision) {
                continue; // Another ball hit this one first.
            }
            if (next.is_between_balls()) {
                hit_ball(next);
            } else if (const bool upsets_others = hit_collider(next);
                       upsets_others) {
                queue_everyone();
            } else {
                queue(next.ball);
            }
        }
    }

    void queue_everyone() {
        state.queue.clear();
        const auto due_from = [&](std::size_t place) {
            return state.forecasts.next_due(balls, place, slice.end);
        };
        for (auto i = due_from(0); i != Forecasts::none; i = due_from(i + 1)) {
            queue(static_cast<std::uint32_t>(i));
        }
    }

    void queue(std::uint32_t place) {
        Flight& flight = balls[place];
        auto next = next_impact(court, state.forecasts, flight, place, slice);
        if (flight.on_clock && flight.ball.mass > 0) {
            state.balls.file(place);
            const auto pair = first_pair(state.balls, place, slice.end);
            next = pair && (!next || pair->is_before(*next)) ? pair : next;
        }
        if (next) {
            next->revision = flight.revision;
            next->other_revision = balls[next->other].revision;
            state.queue.make_room(balls);
            state.queue.add(*next, flight);
        }
    }

    void hit_ball(const Impact& when) {
        if (balls[when.other].revision == when.other_revision) {
            const auto [older, younger] = std::minmax(when.ball, when.other);
            const Meeting meeting =
                meet(court, state.balls, balls[older], balls[younger],
                     when.time, state.settings.max_bounces);
            state.dropped_time += meeting.began_waiting * (tick - when.time);
            if (meeting.event) {
                record(*meeting.event);
            }
            if (balls[when.other].revision != when.other_revision) {
                queue(when.other);
            }
        }
        queue(when.ball);
    }

    // True if it has changed what other balls will meet, beyond breaking a
    // brick.
    bool hit_collider(const Impact& when) {
        Flight& flight = balls[when.ball];
        const Outcome outcome = arrive(court, state.balls, flight, when, slice,
                                       state.settings.max_bounces);
        for (const Body* body : outcome.jammed) {
            court.movers[body->mover].stroke.stop_at(when.time);
        }
        if (outcome.began_waiting) {
            state.dropped_time +=
                (flight.on_clock ? tick : whole.end) - when.time;
        }
        state.anyone_sliding = state.anyone_sliding || flight.is_blocked();

        const bool broke_a_brick = report(flight, outcome, when.time);
        const bool freed_a_ball = broke_a_brick && end_slides(when.time);
        return freed_a_ball || !outcome.jammed.empty();
    }

    const Event& record(Event event) {
        event.time = std::min(state.queue.now(), whole.end) - whole.begin;
        return state.events.emplace_back(event);
    }

    // Makes the events, and damages the bricks. True if that broke one.
    bool report(Flight& flight, const Outcome& outcome, double time) {
        const std::uint64_t breaks_before = court.breaks;
        for (const Contact& contact : outcome.touched) {
            Body& body = court.bodies[contact.body->entity.index];
            const Event& event = record(
                event_of(flight, contact, outcome, time, body.hits_left));
            body.hits_left = event.hits_left;
            if (event.destroyed) {
                body.broken_at = ++court.breaks;
                --state.bricks_standing;
            }
        }
        if (flight.leg.breaks_seen == breaks_before) {
            flight.leg.breaks_seen = court.breaks; // It knows of its own.
        }
        return court.breaks != breaks_before;
    }

    // A broken brick may have been one side of a gap that a ball is sliding in.
    bool end_slides(double time) {
        bool any = false;
        for (std::size_t i = 0; state.anyone_sliding && i < balls.size(); ++i) {
            Flight& flight = balls[i];
            if (!flight.on_clock && flight.is_blocked() && !flight.waiting) {
                flight.leg.release = std::max(time - flight.leg.start, 0.0);
                ++flight.revision;
                any = true;
            }
        }
        return any;
    }
};

} // namespace

void play(State& state, Slice slice, Slice whole) {
    Solver{state, slice, whole}.run();
}

} // namespace paddleball::detail
