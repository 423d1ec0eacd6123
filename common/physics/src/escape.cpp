// Getting a ball out of the solids that it starts inside.
//
// Out of one box there are four ways. Any of them may end in another box, with
// four ways out of that; so try the most promising place first until one is
// free. It is rare, and may allocate.
#include "rules.hpp"

#include <paddleball/physics/deflect.hpp>

#include <functional>
#include <queue>
#include <set>
#include <tuple>

namespace paddleball::detail {

namespace {

// What a way out passes through, besides the solids the ball began in. A ball
// that is boxed in has to cross something, and a wall is the last resort.
enum class Crosses { nothing, brick_or_paddle, wall };

struct Way {
    Crosses crosses = Crosses::nothing;
    double distance = 0;
    Vec2 place;

    bool operator>(const Way& b) const {
        return std::tie(crosses, distance, place.x, place.y) >
               std::tie(b.crosses, b.distance, b.place.x, b.place.y);
    }
};

class Search {
public:
    Search(const State& state, const Flight& flight)
        : state_(state), flight_(flight), time_(flight.leg.first_time()),
          start_(flight.leg.at_time(time_)) {}

    Vec2 start() const { return start_; }

    // The nearest free place; in a tie, back the way that the ball came.
    Vec2 nearest_free_place() {
        std::optional<Way> best;
        ways_.push({.place = start_});
        while (!ways_.empty()) {
            const Way way = ways_.top();
            ways_.pop();
            if (best && (way.crosses != best->crosses ||
                         way.distance > best->distance + tolerance)) {
                break;
            }
            if (tried_.emplace(way.place.x, way.place.y).second &&
                !branch(way) && (!best || onward(way) < onward(*best))) {
                best = way;
            }
        }
        return best ? best->place : start_;
    }

private:
    double onward(const Way& way) const {
        const Vec2 move = way.place - start_;
        const Vec2 velocity = flight_.ball.velocity;
        return move.x * velocity.x + move.y * velocity.y;
    }

    template <class Visit>
    void for_each_solid(const Bounds& area, Visit visit) const {
        for_each_near(state_, flight_, area, [&](const Body& body) {
            if (!body.is_goal() && collides(flight_, body)) {
                visit(body, target_at(state_, flight_, body, time_));
            }
        });
    }

    // Adds the ways out of the solid that `way` ends deepest in. False if it
    // ends in none.
    bool branch(const Way& way) {
        const Vec2 at = way.place;
        const auto depth = [at](const Bounds& solid) {
            return std::min({at.x - solid.low.x, solid.high.x - at.x,
                             at.y - solid.low.y, solid.high.y - at.y});
        };
        std::vector<Bounds> solids;
        double deepest = 0;
        for_each_solid(around(at, at), [&](const Body&, const Bounds& solid) {
            if (solid.swallows(at)) {
                solids.push_back(solid);
                deepest = std::max(deepest, depth(solid));
            }
        });
        for (const Bounds& solid : solids) {
            if (depth(solid) >= deepest - tolerance) {
                extend(way, {solid.low.x, at.y});
                extend(way, {solid.high.x, at.y});
                extend(way, {at.x, solid.low.y});
                extend(way, {at.x, solid.high.y});
            }
        }
        return !solids.empty();
    }

    void extend(const Way& way, Vec2 place) {
        Way next{way.crosses, length(place - start_), place};
        const Bounds path = Bounds{way.place, way.place}.joined({place, place});
        for_each_solid(path, [&](const Body& body, const Bounds& solid) {
            if (solid.core(place).meets(path) && !solid.swallows(start_)) {
                next.crosses =
                    std::max(next.crosses, body.is_plain_wall()
                                               ? Crosses::wall
                                               : Crosses::brick_or_paddle);
            }
        });
        ways_.push(next);
    }

    const State& state_;
    const Flight& flight_;
    double time_;
    Vec2 start_;
    std::priority_queue<Way, std::vector<Way>, std::greater<>> ways_;
    std::set<std::pair<double, double>> tried_;
};

} // namespace

void escape(const State& state, Flight& flight) {
    Search search(state, flight);
    const Vec2 place = search.nearest_free_place();
    const Vec2 move = place - search.start();
    const Vec2 normal{sign(move.x), sign(move.y)};
    flight.set_velocity(reflect(flight.ball.velocity, normal), flight.speed);
    begin_leg(state, flight, place, flight.leg.first_time());
}

} // namespace paddleball::detail
