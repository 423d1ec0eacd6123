#include "manifold.hpp"

namespace paddleball::detail {

namespace {

// The faces on either side of a ball, along one axis.
struct Between {
    double low = -never;
    double high = never;

    void add(double normal, double face) {
        if (normal > 0) {
            low = std::max(low, face);
        } else if (normal < 0) {
            high = std::min(high, face);
        }
    }

    double settle(double position) const {
        if (low == -never) {
            return high == never ? position : high;
        }
        return high == never ? low : (low + high) / 2;
    }
};

// Rounding leaves a ball a hair from the faces it hit. Put it exactly on those
// that follow an axis, so that errors cannot add up from bounce to bounce. No
// place is exactly on a slope or a curve, so there a hair is left alone,
// unless gravity may keep the ball there for tick after tick.
Vec2 onto_faces(const Court& court, const Flight& flight, const Contacts& hits,
                Vec2 position, double time) {
    Between x;
    Between y;
    for (const Contact& hit : hits) {
        if (hit.inside) {
            continue;
        }
        const Vec2 face =
            target_at(court, flight, *hit.body, time).furthest(hit.normal);
        if (is_square(hit.normal)) {
            x.add(hit.normal.x, face.x);
            y.add(hit.normal.y, face.y);
        } else if (const double depth = dot(hit.normal, face - position);
                   depth > (flight.on_clock ? 0 : tolerance)) {
            position += hit.normal * depth;
        }
    }
    return {x.settle(position.x), y.settle(position.y)};
}

// The ball's contact with `body`, if that is at this impact.
std::optional<Contact> contact_now(const Court& court, const Flight& flight,
                                   const Body& body, const Impact& when,
                                   Slice slice) {
    const Target target = target_at(court, flight, body, when.time);
    const auto contact = body.is_kinematic()
                             ? kinematic_contact(court, flight, body, slice)
                             : static_contact(flight, body, target);
    if (!contact || contact->age <= when.age) {
        return contact;
    }
    const bool touching_already =
        target.reaches(flight.leg.at_age(when.age), flight.leg.origin) &&
        contact->velocity == court.velocity_at(body, when.time);
    return touching_already ? contact : std::nullopt;
}

void sort_oldest_first(Contacts& contacts) {
    if (contacts.size() > 1) {
        std::sort(contacts.begin(), contacts.end(),
                  [](const Contact& a, const Contact& b) {
                      return a.body->born < b.body->born;
                  });
    }
}

} // namespace

Manifold find_manifold(const Court& court, const Flight& flight,
                       const Impact& when, Slice slice) {
    const Vec2 position = flight.leg.at_age(when.age);
    Manifold manifold;
    const auto consider = [&](const Body& body) {
        if (!flight.can_touch(body)) {
            return;
        }
        if (flight.finds_solid(body)) {
            manifold.neighbours.push_back(&body);
        }
        if (const auto contact =
                contact_now(court, flight, body, when, slice)) {
            (flight.passes_through(body) ? manifold.passes : manifold.hits)
                .push_back(*contact);
        }
    };
    if (when.only >= 0) {
        consider(court.bodies[when.only]);
    } else {
        court.for_each_near(flight.surroundings(position), consider);
    }
    sort_oldest_first(manifold.hits);
    sort_oldest_first(manifold.passes);
    manifold.position =
        onto_faces(court, flight, manifold.hits, position, when.time);
    manifold.motion = flight.leg.motion;
    manifold.was_sliding = flight.is_blocked();
    return manifold;
}

} // namespace paddleball::detail
