#include "bounce.hpp"

#include "../court/steering.hpp"
#include "aim.hpp"

namespace paddleball::detail {

namespace {

// A ball slower than the paddle that hit it would be run over.
void keep_ahead(Flight& flight, const Contact& hit) {
    // A box's corner pushes only the way that the paddle moves.
    const bool square = is_square(hit.normal);
    Vec2 normal = square ? with_length(hit.velocity, 1) : hit.normal;
    double push = dot(hit.velocity, normal);

    // Off the axes it takes a hair more, or rounding could leave it behind.
    double speed = square ? push : push * (1 + tolerance);
    if (hit.strikes) {
        normal = with_length(hit.normal, 1);
        speed = push = dot(hit.velocity, normal) * (1 + head_start);
    }
    Vec2 velocity = flight.ball.velocity;
    if (dot(velocity, normal) < push) {
        velocity -= normal * dot(velocity, normal);
        flight.set_velocity(velocity + normal * speed);
    }
}

// A ball that slides along a gap into a slope has no room to be mirrored in.
// It can only go back the way that it came.
void turn_back(Flight& flight, const Contacts& hits, Vec2 motion) {
    const Vec2 velocity = flight.ball.velocity;
    const auto is_in_the_way = [&](const Contact& hit) {
        return dot(motion, hit.normal) < 0;
    };
    if (dot(velocity, motion) > 0 && hits.any(is_in_the_way)) {
        flight.set_velocity(mirrored(velocity, with_length(motion, 1)),
                            flight.speed);
    }
}

void turn(Flight& flight, const Contacts& hits) {
    const bool changes_speed = hits.any([&](const Contact& hit) {
        return hit.strikes || bounciness_of(flight, *hit.body) != 1;
    });
    if (changes_speed || flight.speed == 0) {
        flight.set_velocity(rebound(flight, hits));
        ++flight.repeats;
    } else {
        flight.set_velocity(mirror(flight.ball.velocity, flight.speed, hits),
                            flight.speed);
    }
}

bool is_on_goal(const Contact& hit) {
    return hit.body->is_goal();
}

} // namespace

Contacts hits_that_count(const Court& court, const Manifold& manifold) {
    const auto is_on_paddle = [](const Contact& hit) {
        return hit.body->kind == ColliderKind::paddle;
    };
    Contacts hits;
    for (const Contact& hit : manifold.hits) {
        hits.push_back(is_on_paddle(hit)
                           ? with_paddle_face(court, hit, manifold.motion)
                           : hit);
    }

    // Faces outrank corners, so a seam between flush boxes is a flat wall.
    if (hits.any([](const Contact& hit) { return !hit.corner; })) {
        hits.erase_if([](const Contact& hit) { return hit.corner; });
    }

    // A paddle cancels a goal, and one ball scores no more than one goal.
    const Contact* goal = std::find_if(hits.begin(), hits.end(), is_on_goal);
    if (goal != hits.end()) {
        const Body* scored = hits.any(is_on_paddle) ? nullptr : goal->body;
        hits.erase_if([&](const Contact& hit) {
            return is_on_goal(hit) && hit.body != scored;
        });
    }
    return hits;
}

void bounce(const Court& court, Flight& flight, const Contacts& hits,
            const Manifold& manifold) {
    const Ball& ball = flight.ball;
    ++flight.bounces;
    flight.slides = flight.on_clock ? flight.slides : 0;
    flight.passes = 0;
    if (ball.stops_on_hit || hits.any(is_on_goal)) {
        return stop(flight, Status::out);
    }
    if (const auto direction = aim(court, flight, hits)) {
        const double speed =
            std::min(flight.speed + ball.speed_gain, ball.max_speed);
        flight.set_velocity(*direction * speed, speed);
        ++flight.rally;
    } else {
        turn(flight, hits);
        if (manifold.was_sliding) {
            turn_back(flight, hits, manifold.motion);
        }
    }
    for (const Contact& hit : hits) {
        if (hit.pushes()) {
            keep_ahead(flight, hit);
        }
    }
    flight.leg.motion = ball.velocity;
}

} // namespace paddleball::detail
