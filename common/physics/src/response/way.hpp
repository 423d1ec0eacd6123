// One way that a ball might take out of the solids that it is inside.
#pragma once

#include "../shapes/target.hpp"

#include <set>
#include <tuple>

namespace paddleball::detail {

// What a way passes through, besides the solids that the ball began in. A ball
// that is boxed in has to cross something. The last resort is to end out of
// sight of its home, round the end of a wall.
enum class Crosses { nothing, brick_or_paddle, wall, out_of_sight };

struct Way {
    Crosses crosses = Crosses::nothing;
    double distance = 0;
    Exit end;
    int stretches = 0;
    int turns = 0;
    bool leaks = false; // It takes the ball's very centre through a wall.
};

// The ways that are still to be tried, and the places that have been.
class Frontier {
public:
    bool is_empty() const { return ways_.empty(); }

    void add(const Way& way) {
        ways_.push_back(way);
        std::push_heap(ways_.begin(), ways_.end(), is_worse);
    }

    Way take_best() {
        std::pop_heap(ways_.begin(), ways_.end(), is_worse);
        const Way way = *(ways_.end() - 1);
        ways_.truncate(ways_.size() - 1);
        return way;
    }

    // True only the first time. It allocates only after the first few.
    bool is_new(Vec2 place) {
        if (first_tried_.size() < first_few) {
            return first_tried_.insert(place);
        }
        return !first_tried_.any([&](Vec2 tried) { return tried == place; }) &&
               later_tried_.emplace(place.x, place.y).second;
    }

private:
    static constexpr std::size_t first_few = 16;

    static bool is_worse(const Way& a, const Way& b) {
        return std::tie(a.crosses, a.distance, a.end.place.x, a.end.place.y) >
               std::tie(b.crosses, b.distance, b.end.place.x, b.end.place.y);
    }

    Few<Way, 8 * first_few> ways_; // A heap, with the best in front.
    Few<Vec2, first_few> first_tried_;
    std::set<std::pair<double, double>> later_tried_;
};

} // namespace paddleball::detail
