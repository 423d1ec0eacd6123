#include "ai.hpp"

#include <paddleball/physics/predict.hpp>

#include <utility>

namespace paddleball::detail {

namespace {

// What the computer sees of a ball. It knows nothing of forces.
struct Sight {
    Box box;
    Vec2 velocity;
    Layers ignores;
};

Sight sight_of(const Flight& flight, double time) {
    return {{flight.leg.at_time(time), flight.ball.half_extents},
            flight.velocity_at(time),
            flight.ball.ignores};
}

double middle_of_travel(const Paddle& paddle) {
    return (paddle.min + paddle.max) / 2;
}

// The nearest wall on each side of the travel. One that reaches the paddle's
// line outranks one that does not, which may be just an obstacle.
SideWalls find_side_walls(const Court& court, const Paddle& paddle, double line,
                          Layers ignored) {
    const Axis axis = paddle.axis;
    const double middle = middle_of_travel(paddle);
    std::pair<double, double> low{never, never};
    std::pair<double, double> high{never, never};
    for (const Body& body : court.bodies) {
        if (!body.is_plain_wall() || !body.shape.has_face(axis) ||
            ignored.contains(body.layer)) {
            continue;
        }
        const Bounds wall = bounds_of(body.box());
        const double off_line = std::max({across(wall.low, axis) - line,
                                          line - across(wall.high, axis), 0.0});
        if (along(wall.high, axis) <= (off_line > 0 ? paddle.min : middle)) {
            low = std::min(low, {off_line, -along(wall.high, axis)});
        }
        if (along(wall.low, axis) >= (off_line > 0 ? paddle.max : middle)) {
            high = std::min(high, {off_line, along(wall.low, axis)});
        }
    }
    return {-low.second, high.second, ignored};
}

// Where the ball's centre is, across the court, when it touches the face.
double face_line(const Box& paddle, const Sight& ball, Axis axis) {
    const Vec2 reach = paddle.half_extents + ball.box.half_extents;
    const double heading = sign(across(ball.velocity, axis));
    return across(paddle.center, axis) - heading * across(reach, axis);
}

// Seconds until the ball reaches the face, if it is incoming.
std::optional<double> arrival(const Box& paddle, const Sight& ball, Axis axis) {
    const double at = across(ball.box.center, axis);
    const double velocity = across(ball.velocity, axis);
    if ((across(paddle.center, axis) - at) * sign(velocity) <= 0) {
        return std::nullopt;
    }
    return std::max((face_line(paddle, ball, axis) - at) / velocity, 0.0);
}

double aim_at(const Court& court, Mover& mover, const Box& box,
              const Sight& ball) {
    const Axis axis = mover.paddle.axis;
    const double now = along(ball.box.center, axis);
    if (!mover.paddle.ai_predict) {
        return now;
    }
    const Layers ignored = ball.ignores;
    if (!mover.side_walls || mover.side_walls->ignored != ignored) {
        mover.side_walls = find_side_walls(court, mover.paddle,
                                           across(box.center, axis), ignored);
    }
    const double radius = along(ball.box.half_extents, axis);
    return predict(ball.box.center, ball.velocity, axis,
                   face_line(box, ball, axis), mover.side_walls->low + radius,
                   mover.side_walls->high - radius)
        .value_or(now);
}

} // namespace

Stroke ai_stroke(const Court& court, const Balls& balls, Random& random,
                 Mover& mover, double dt) {
    const Paddle& paddle = mover.paddle;
    const Body& body = court.bodies[mover.entity.index];
    const Box box = body.box();
    const Flight* followed = nullptr;
    Approach approach;
    double soonest = never;

    if (std::exchange(mover.walls_seen, court.wall_changes) !=
        court.wall_changes) {
        mover.side_walls.reset();
    }
    mover.approaches.resize(balls.all.size());
    for (std::size_t i = 0; i < balls.all.size(); ++i) {
        const Flight& flight = balls.all[i];
        std::optional<Approach>& known = mover.approaches[i];
        const auto time =
            arrival(box, sight_of(flight, court.now), paddle.axis);
        if (!time || flight.ball.ignores.contains(body.layer)) {
            known.reset();
            continue;
        }
        const double turns = across(flight.turns, paddle.axis);
        if (!known || known->turns != turns) {
            known = Approach{turns, 0, random.between(-1, 1)};
        }
        if (*time < soonest) {
            soonest = *time;
            followed = &flight;
            approach = *known;
        }
        known->elapsed += dt;
    }

    double target = middle_of_travel(paddle);
    double wait = 0;
    if (followed != nullptr) {
        target = aim_at(court, mover, box, sight_of(*followed, court.now)) +
                 approach.error * paddle.ai_error;
        wait = std::max(paddle.ai_reaction - approach.elapsed, 0.0);
    }

    // Fifteen sixtieths add up to a hair under a quarter; that is no head
    // start.
    if (wait > 0 && (dt - wait) * paddle.ai_speed <= tolerance) {
        return standing_at(box.center);
    }
    return stroke_toward(box.center, paddle.axis,
                         std::clamp(target, paddle.min, paddle.max),
                         paddle.ai_speed, wait, dt);
}

} // namespace paddleball::detail
