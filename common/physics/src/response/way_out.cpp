// Out of one solid there are four ways. Any of them may end in another solid,
// with more ways out of that; so try the most promising place first until one
// is free. Only a ball that is buried among many solids makes this allocate.
#include "way_out.hpp"

#include "way.hpp"

namespace paddleball::detail {

namespace {

// Among curves and slopes, no two ways need ever end in the same place. So a
// way there may turn only so often, and must then keep straight on.
constexpr int most_turns = 2;

// How many stretches one search may try. One among curves counts as several.
constexpr int most_effort = 16'000;
constexpr int effort_among_curves = 8;

struct Search {
    const Court& court;
    const Flight& flight;
    Vec2 start;
    double time;
    std::optional<Vec2> home;
    bool may_turn;
    int effort = 0;
    Frontier frontier{};

    // In a tie, it goes back the way that the ball came.
    std::optional<Exit> nearest_free_place() {
        std::optional<Way> best;
        frontier.add({.end = {.place = start, .on_box = true}});
        while (!frontier.is_empty() && effort < most_effort) {
            Way way = frontier.take_best();
            if (best && (way.crosses != best->crosses ||
                         way.distance > best->distance + tolerance)) {
                break;
            }
            if (branch(way)) {
                continue;
            }
            if (way.crosses == Crosses::out_of_sight || is_in_sight(way)) {
                best = !best || onward(way) < onward(*best) ? way : best;
            } else if (!way.leaks) {
                way.crosses = Crosses::out_of_sight;
                frontier.add(way);
            }
        }
        return best ? std::optional(best->end) : std::nullopt;
    }

    bool is_in_sight(const Way& way) const {
        return (!home && way.end.on_box) ||
               !wall_between(court, flight, home.value_or(start),
                             way.end.place);
    }

    double onward(const Way& way) const {
        return dot(way.end.place - start, flight.ball.velocity);
    }

    template <class Visit>
    void for_each_solid(Vec2 from, Vec2 to, Visit visit) const {
        const Bounds path = around(from, from).joined(around(to, to));
        court.for_each_near(path.grown(flight.extents()), [&](auto& body) {
            if (flight.finds_solid(body) && flight.can_touch(body)) {
                visit(body, target_at(court, flight, body, time));
            }
        });
    }

    // Adds the ways out of the solid that `way` ends deepest in. False if it
    // ends in none.
    bool branch(const Way& way) {
        const Vec2 at = way.end.place;
        double deepest = never;
        for_each_solid(at, at, [&](const Body&, const Target& solid) {
            if (solid.swallows(at)) {
                deepest = std::min(deepest, solid.gap(at).width);
            }
        });
        if (deepest != never && frontier.is_new(at)) {
            for_each_solid(at, at, [&](const Body&, const Target& solid) {
                if (solid.swallows(at) &&
                    solid.gap(at).width <= deepest + tolerance) {
                    leave(way, solid);
                }
            });
        }
        return deepest != never;
    }

    void leave(const Way& way, const Target& solid) {
        const auto [at, heading, on_box] = way.end;
        if (on_box && (may_turn || way.stretches == 0)) {
            for (const Exit& exit : solid.exits(at)) {
                extend(way, exit);
            }
            return;
        }
        extend(way, solid.exit(at, heading));
        if (may_turn && way.turns < most_turns) {
            // Turning along the face that it just left leads out of a wedge.
            for (const Vec2 turn : {solid.gap(at).normal, sideways(heading),
                                    -sideways(heading)}) {
                extend(way, solid.exit(at, turn), 1);
            }
        }
    }

    void extend(const Way& way, const Exit& exit, int turns = 0) {
        const Vec2 from = way.end.place;
        Way next{way.crosses,       length(exit.place - start), exit,
                 way.stretches + 1, way.turns + turns,          way.leaks};
        bool is_near_wall = false;
        for_each_solid(from, exit.place, [&](auto& body, auto solid) {
            is_near_wall = is_near_wall || body.is_plain_wall();
            if (solid.is_crossed(from, exit.place) && !solid.swallows(start)) {
                next.crosses =
                    std::max(next.crosses, body.is_plain_wall()
                                               ? Crosses::wall
                                               : Crosses::brick_or_paddle);
            }
        });
        next.leaks =
            next.leaks ||
            (is_near_wall && wall_between(court, flight, from, exit.place));
        effort += exit.on_box ? 1 : effort_among_curves;
        frontier.add(next);
    }
};

} // namespace

// A ball that is buried too deep for that may still get out in a straight line.
std::optional<Exit> way_out(const Court& court, const Flight& flight,
                            Vec2 start, double time, std::optional<Vec2> home) {
    const auto search = [&](bool may_turn) {
        return Search{court, flight, start, time, home, may_turn}
            .nearest_free_place();
    };
    const std::optional<Exit> nearest = search(true);
    return nearest ? nearest : search(false);
}

} // namespace paddleball::detail
