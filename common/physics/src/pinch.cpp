// A ball in a gap that it only just fits.
//
//     ================ wall
//           [ball] -->
//        +----------+
//        |  paddle  |  ^
//        |          |  |
//
// Bouncing would take it from side to side without end and get it nowhere. So
// it slides along the gap instead, and keeps its velocity for when it is out.
// A paddle that is closing the gap stops for the rest of the step.
#include "rules.hpp"

namespace paddleball::detail {

namespace {

// A solid face beside the ball.
struct Side {
    double normal = 0; // On the gap's axis: from the face toward the ball.
    double gap = 0;
    double lasts = 0; // Seconds for which it is sure to stay beside the ball.
};

std::optional<Side> side_of(const State& state, const Flight& flight,
                            const Body& body, Vec2 motion, Axis axis) {
    const Vec2 position = flight.leg.origin;
    const double time = flight.leg.start;
    const Bounds target = target_at(state, flight, body, time);
    const Bounds core = target.core(position);
    const Bounds reach =
        around(position, position)
            .grown(on_axis(along(flight.tight_gap(), axis), axis));
    if (body.is_goal() || !target.meets(reach)) {
        return std::nullopt;
    }

    Side side;
    const double at = along(position, axis);
    if (at >= along(core.high, axis)) {
        side = {1, at - along(target.high, axis)};
    } else if (at <= along(core.low, axis)) {
        side = {-1, along(target.low, axis) - at};
    } else {
        return std::nullopt;
    }

    const Vec2 velocity = velocity_at(state, body, time);
    const auto beside = [&](const Bounds& box) {
        return slab(across(position, axis), across(motion - velocity, axis),
                    across(box.low, axis), across(box.high, axis));
    };
    const auto deeply = beside(core);
    const auto at_all = beside(target);
    if (!deeply || !at_all || deeply->exit <= 0) {
        return std::nullopt;
    }
    side.lasts = at_all->exit;

    const double retreat = -along(velocity, axis) * side.normal;
    if (retreat > 0) {
        const double opens = 2 * along(flight.tight_gap(), axis) / retreat;
        side.lasts = std::min(side.lasts, opens);
    }
    if (body.paddle >= 0) {
        const Stroke& stroke = state.paddles[body.paddle].stroke;
        for (const double change : {stroke.begin, stroke.end}) {
            if (change > time) {
                side.lasts = std::min(side.lasts, change - time);
            }
        }
    }
    return side;
}

bool is_tight(const State& state, const Flight& flight, Vec2 motion,
              Axis axis) {
    double before = never;
    double after = never;
    for (const std::uint32_t slot : state.nearby) {
        const Body& body = state.bodies[slot];
        if (const auto side = side_of(state, flight, body, motion, axis)) {
            double& gap = side->normal > 0 ? before : after;
            gap = std::min(gap, side->gap);
        }
    }
    return before + after <= along(flight.tight_gap(), axis) + tolerance;
}

void stop_paddle(State& state, const Body& body, double time) {
    state.paddles[body.paddle].stroke.stop_at(time);
    state.agenda_stale = true;
}

void stop_pushers_along(State& state, double time, Axis axis) {
    for (const Contact& contact : state.contacts) {
        if (along(contact.velocity, axis) * along(contact.normal, axis) > 0) {
            stop_paddle(state, state.bodies[contact.body], time);
        }
    }
}

// Stops the paddles that are closing the gap, and notes when it may open.
void hold_gap(State& state, Flight& flight, Axis axis) {
    Leg& leg = flight.leg;
    for (const std::uint32_t slot : state.nearby) {
        const Body& body = state.bodies[slot];
        if (const auto side = side_of(state, flight, body, leg.motion, axis)) {
            leg.release = std::min(leg.release, side->lasts);
            const Vec2 velocity = velocity_at(state, body, leg.start);
            if (along(velocity, axis) * side->normal > 0) {
                stop_paddle(state, body, leg.start);
            }
        }
    }
    stop_pushers_along(state, leg.start, axis);
}

} // namespace

void stop_pushers(State& state, double time) {
    stop_pushers_along(state, time, Axis::horizontal);
    stop_pushers_along(state, time, Axis::vertical);
}

bool slide_if_pinched(State& state, Flight& flight, Vec2 motion) {
    const auto is_pressed = [&](Axis axis) {
        return std::any_of(state.contacts.begin(), state.contacts.end(),
                           [&](const Contact& contact) {
                               return across(contact.normal, axis) == 0 &&
                                      !state.bodies[contact.body].is_goal();
                           });
    };
    const auto is_pinched = [&](Axis axis) {
        // A gap that is only just ahead counts if the ball can go on into it.
        const Vec2 onward = is_pressed(other(axis)) ? Vec2{} : motion;
        return is_pressed(axis) && is_tight(state, flight, onward, axis);
    };
    const bool in_x = is_pinched(Axis::horizontal);
    const bool in_y = is_pinched(Axis::vertical);
    if (!in_x && !in_y) {
        return false;
    }

    Leg& leg = flight.leg;
    leg.motion = {in_x ? 0 : motion.x, in_y ? 0 : motion.y};
    if (in_x || leg.motion.x != flight.ball.velocity.x) {
        hold_gap(state, flight, Axis::horizontal);
    }
    if (in_y || leg.motion.y != flight.ball.velocity.y) {
        hold_gap(state, flight, Axis::vertical);
    }

    // A collider can end only a few slides. Any more, and they are too short
    // for doubles to tell from nothing; this one then lasts out the step.
    if (++flight.slides > 8 * state.bodies.size()) {
        leg.release = never;
    }
    state.anyone_slid = true;
    return true;
}

} // namespace paddleball::detail
