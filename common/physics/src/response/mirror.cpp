// A mirror bounce off several things at once, whatever order they come in.
#include "bounce.hpp"

#include <paddleball/physics/deflect.hpp>

namespace paddleball::detail {

namespace {

// Enough for a ball in the very tip of a wedge of 12 degrees.
constexpr int most_mirrors = 16;

// The normal that `heading` runs most squarely into, if it runs into any. In a
// tie it is the one midway between them, so that neither side is favoured.
std::optional<Vec2> steepest_normal(Vec2 heading, const Contacts& hits) {
    const auto lean = [&](const Contact& hit) {
        return dot(heading, with_length(hit.normal, 1));
    };
    double steepest = 0;
    for (const Contact& hit : hits) {
        steepest = std::min(steepest, lean(hit));
    }
    Vec2 sum;
    for (const Contact& hit : hits) {
        if (lean(hit) <= steepest * (1 - tolerance)) {
            sum += with_length(hit.normal, 1);
        }
    }
    if (steepest > -epsilon || sum == Vec2{}) {
        return std::nullopt;
    }
    return with_length(sum, 1);
}

// In a corner, one mirror can turn the ball into the other side. So go on
// until it is leaving them all. The way that it came is always open.
Vec2 mirror_in_turn(Vec2 heading, const Contacts& hits) {
    Vec2 turned = heading;
    for (int mirrors = 0; mirrors < most_mirrors; ++mirrors) {
        const std::optional<Vec2> normal = steepest_normal(turned, hits);
        if (!normal) {
            return turned;
        }
        turned = mirrored(turned, *normal);
    }
    return -heading;
}

} // namespace

Vec2 mirror(Vec2 velocity, double speed, const Contacts& hits) {
    if (hits.any([](const Contact& hit) { return !is_square(hit.normal); })) {
        // Measuring afresh keeps rounding from ever changing the speed.
        return with_length(mirror_in_turn(velocity / speed, hits), speed);
    }
    for (const Contact& hit : hits) {
        velocity = reflect(velocity, hit.normal);
    }
    return velocity;
}

} // namespace paddleball::detail
