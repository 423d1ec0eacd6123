// Restitution: a bounce off something dull, a bumper, or something that moves.
#include "bounce.hpp"

namespace paddleball::detail {

namespace {

// A dull ball in a wedge would bounce for ever, ever more slowly, without
// getting anywhere. It stops after this many turns in one bounce, or this many
// bounces in one place.
constexpr int most_rebounds = 16;
constexpr int most_repeats = 4;

// Any more would only reach `max_speed` sooner, and might overflow.
constexpr double most_bounciness = 1e12;

struct Surface {
    Vec2 normal; // Of length 1.
    Vec2 velocity;
    double bounciness = 1;

    double closing(Vec2 ball) const { return dot(velocity - ball, normal); }
};

using Surfaces = Few<Surface, 32>;

// Where two boxes' corners meet, there is a surface on each axis.
Surfaces surfaces_of(const Flight& flight, const Contacts& hits) {
    Surfaces surfaces;
    for (const Contact& hit : hits) {
        Surface surface{
            hit.normal, hit.strikes ? hit.velocity : Vec2{},
            std::min(bounciness_of(flight, *hit.body), most_bounciness)};
        if (hit.is_diagonal()) {
            surface.normal = {hit.normal.x, 0};
            surfaces.push_back(surface);
            surface.normal = {0, hit.normal.y};
        }
        surfaces.push_back(surface);
    }
    return surfaces;
}

// The surface that the ball closes with fastest, if faster than `least`. In a
// tie it is the mean of them, so that neither side is favoured.
std::optional<Surface> hardest_hit(const Surfaces& surfaces, Vec2 velocity,
                                   double least) {
    double fastest = least;
    for (const Surface& surface : surfaces) {
        fastest = std::max(fastest, surface.closing(velocity));
    }
    Surface sum{.bounciness = 0};
    double count = 0;
    for (const Surface& surface : surfaces) {
        if (surface.closing(velocity) >= fastest * (1 - tolerance)) {
            sum = {sum.normal + surface.normal, sum.velocity + surface.velocity,
                   sum.bounciness + surface.bounciness};
            ++count;
        }
    }
    if (fastest == least || sum.normal == Vec2{}) {
        return std::nullopt;
    }
    return Surface{with_length(sum.normal, 1), sum.velocity / count,
                   sum.bounciness / count};
}

} // namespace

Vec2 rebound(const Flight& flight, const Contacts& hits) {
    const Surfaces surfaces = surfaces_of(flight, hits);
    const double top_speed = std::max(flight.ball.max_speed, flight.speed);
    const double rounding = 64 * epsilon * flight.speed;
    Vec2 velocity = flight.ball.velocity;
    for (int i = 0; i < most_rebounds && flight.repeats < most_repeats; ++i) {
        const auto hit = hardest_hit(surfaces, velocity, rounding);
        if (!hit) {
            return length(velocity) > rounding ? velocity : Vec2{};
        }
        const Vec2 tangent = sideways(hit->normal);
        const double away = dot(hit->velocity, hit->normal) +
                            hit->bounciness * hit->closing(velocity);
        velocity = tangent * dot(velocity, tangent) + hit->normal * away;
        if (length(velocity) > top_speed) {
            // What pushes the ball may be faster yet: see keep_ahead.
            return with_length(velocity, top_speed);
        }
    }
    return {};
}

} // namespace paddleball::detail
