// Responding to the contacts of one instant. Finding them is in find.cpp.
#include "rules.hpp"

#include <paddleball/physics/deflect.hpp>

namespace paddleball::detail {

namespace {

Axis axis_of(const State& state, const Body& body) {
    if (body.paddle >= 0) {
        return state.paddles[body.paddle].paddle.axis;
    }
    const Vec2 half = body.box.half_extents;
    return half.x > half.y ? Axis::horizontal : Axis::vertical;
}

bool is_on_paddle_face(const State& state, const Contact& contact) {
    const Body& body = state.bodies[contact.body];
    return body.kind == ColliderKind::paddle &&
           across(contact.normal, axis_of(state, body)) != 0;
}

// Keeps the contacts that count, oldest collider first.
void choose_contacts(State& state) {
    std::vector<Contact>& contacts = state.contacts;
    const auto body = [&](const Contact& c) -> const Body& {
        return state.bodies[c.body];
    };
    const auto any = [&](auto test) {
        return std::any_of(contacts.begin(), contacts.end(), test);
    };
    std::sort(contacts.begin(), contacts.end(),
              [&](const Contact& a, const Contact& b) {
                  return body(a).born < body(b).born;
              });

    // A paddle's corner counts as its face.
    for (Contact& contact : contacts) {
        if (is_on_paddle_face(state, contact)) {
            along(contact.normal, axis_of(state, body(contact))) = 0;
        }
    }

    // Faces outrank corners, so a seam between flush boxes is a flat wall.
    if (any([](const Contact& c) { return !c.is_corner(); })) {
        std::erase_if(contacts, [](const Contact& c) { return c.is_corner(); });
    }

    // A paddle cancels a goal, and one ball scores no more than one goal.
    const auto is_goal = [&](const Contact& c) { return body(c).is_goal(); };
    const bool saved = any(
        [&](const Contact& c) { return body(c).kind == ColliderKind::paddle; });
    auto first = std::find_if(contacts.begin(), contacts.end(), is_goal);
    if (first != contacts.end() && !saved) {
        ++first;
    }
    contacts.erase(std::remove_if(first, contacts.end(), is_goal),
                   contacts.end());
}

Vec2 reflect_off_all(const State& state, Vec2 velocity) {
    for (const Contact& contact : state.contacts) {
        velocity = reflect(velocity, contact.normal);
    }
    return velocity;
}

// The direction in which the paddles' faces send the ball, if it is on any.
// On two at once it takes the middle way, so that their order cannot matter.
std::optional<Vec2> aim(const State& state, const Flight& flight) {
    const Box ball{flight.leg.origin, flight.ball.half_extents};
    std::optional<Bounds> aims;
    for (const Contact& contact : state.contacts) {
        if (is_on_paddle_face(state, contact)) {
            const Box paddle =
                box_at(state, state.bodies[contact.body], flight.leg.start);
            const Vec2 way =
                reflect_off_all(state, deflect(ball, paddle, contact.normal, 1,
                                               flight.ball.max_bounce_angle));
            aims = aims.value_or(Bounds{way, way}).joined({way, way});
        }
    }
    if (!aims) {
        return std::nullopt;
    }
    return aims->low == aims->high ? aims->low
                                   : with_length(aims->low + aims->high, 1);
}

// A ball slower than the end cap that hit it would be run over.
void keep_ahead(Flight& flight, const Contact& contact) {
    for (const Axis axis : {Axis::horizontal, Axis::vertical}) {
        const double normal = along(contact.normal, axis);
        const double push = along(contact.velocity, axis) * normal;
        Vec2 velocity = flight.ball.velocity;
        if (push > 0 && along(velocity, axis) * normal < push) {
            along(velocity, axis) = push * normal;
            flight.set_velocity(velocity, length(velocity));
        }
    }
}

void bounce(const State& state, Flight& flight) {
    const Ball& ball = flight.ball;
    if (const auto direction = aim(state, flight)) {
        const double speed =
            std::min(flight.speed + ball.speed_gain, ball.max_speed);
        flight.set_velocity(*direction * speed, speed);
        ++flight.rally;
    } else {
        flight.set_velocity(reflect_off_all(state, ball.velocity),
                            flight.speed);
    }
    for (const Contact& contact : state.contacts) {
        keep_ahead(flight, contact);
    }
}

void damage(State& state, Body& body, const Brick& brick, Event& event) {
    event.kind = EventKind::brick;
    event.points = brick.points;
    event.hits_left = --body.hits_left;
    event.destroyed = body.is_broken();
    state.bricks_standing -= event.destroyed ? 1 : 0;
}

} // namespace

void respond(State& state, Flight& flight, double event_time) {
    choose_contacts(state);
    if (std::any_of(state.contacts.begin(), state.contacts.end(),
                    [&](const Contact& contact) {
                        return state.bodies[contact.body].is_goal();
                    })) {
        flight.set_velocity({}, 0);
    } else {
        bounce(state, flight);
    }
    flight.leg.motion = flight.ball.velocity;

    for (const Contact& contact : state.contacts) {
        Body& body = state.bodies[contact.body];
        Event event{.ball = flight.entity,
                    .time = event_time,
                    .other = body.entity,
                    .position = flight.leg.origin,
                    .normal = contact.normal,
                    .speed = flight.speed};
        if (body.brick) {
            damage(state, body, *body.brick, event);
        } else if (body.is_goal()) {
            event.kind = EventKind::goal;
        } else if (body.kind == ColliderKind::paddle) {
            event.kind = EventKind::paddle;
        }
        state.events.push_back(event);
    }
}

} // namespace paddleball::detail
