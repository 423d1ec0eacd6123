#include "aim.hpp"

#include "bounce.hpp"

#include <paddleball/physics/deflect.hpp>

namespace paddleball::detail {

namespace {

// The axis along which a paddle's faces run.
Axis axis_of(const Court& court, const Body& body) {
    if (body.is_paddle) {
        return court.movers[body.mover].paddle.axis;
    }
    const Vec2 half = body.shape.extents();
    return half.x > half.y ? Axis::horizontal : Axis::vertical;
}

// The direction in which one paddle's face sends the ball.
Vec2 aim_off(const Court& court, const Flight& flight, const Contact& hit) {
    const Body& paddle = *hit.body;
    const Axis out = other(axis_of(court, paddle));
    return deflect(
        {flight.leg.origin, flight.ball.half_extents},
        {court.center_at(paddle, flight.leg.start), paddle.shape.extents()},
        on_axis(sign(along(hit.normal, out)), out), 1,
        flight.ball.max_bounce_angle);
}

} // namespace

// A paddle's corner counts as its face. A round corner also leads on to the
// end cap, and so counts only for a ball that is heading for the face. A
// paddle that glides across its axis is a mallet, and aims nothing.
Contact with_paddle_face(const Court& court, Contact hit, Vec2 motion) {
    const Axis axis = axis_of(court, *hit.body);
    const double facing = across(hit.normal, axis);
    if (across(hit.velocity, axis) != 0) {
        return hit;
    }
    if (is_square(hit.normal) && facing != 0) {
        along(hit.normal, axis) = 0;
        hit.aims = true;
    } else {
        hit.aims = facing * across(motion, axis) < 0;
    }
    hit.corner = hit.corner && !hit.aims;
    return hit;
}

// On several faces it goes midway between the two most different, which is the
// same whatever order they come in.
std::optional<Vec2> aim(const Court& court, const Flight& flight,
                        const Contacts& hits) {
    Vec2 least{never, never};
    Vec2 most = -least;
    for (const Contact& hit : hits) {
        if (hit.aims) {
            const Vec2 way = mirror(aim_off(court, flight, hit), 1, hits);
            least = {std::min(least.x, way.x), std::min(least.y, way.y)};
            most = {std::max(most.x, way.x), std::max(most.y, way.y)};
        }
    }
    if (least.x == never || least + most == Vec2{}) {
        return std::nullopt;
    }
    return least == most ? least : with_length(least + most, 1);
}

} // namespace paddleball::detail
