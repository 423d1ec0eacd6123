// A cache of what lies ahead of each ball.
//
// Casting a ball along its leg is dear, and most steps would get the same
// answer as the last. Nothing here is a rule: a world that remembers nothing
// plays the same to the last bit, and a test holds it to that. Nor need any
// rule clear it, for a forecast is good only for one Flight::revision.
#pragma once

#include "../contacts/impact.hpp"

namespace paddleball::detail {

// What a ball will come to first in a slice.
struct Ahead {
    double age = never;
    bool inside = false; // It is inside a solid already.
    int only = -1;       // As Impact::only.
};

// Balls are known by their places.
class Forecasts {
public:
    void add_ball();
    void erase_ball(std::size_t place);
    void remember_nothing() { remembers_ = false; }

    // Is it sure to touch no collider by the time `end`? That is true for most
    // balls in most steps, which then cost next to nothing.
    bool is_coasting(const Flight& flight, std::size_t place,
                     double end) const {
        const Forecast& known = forecasts_[place];
        return known.revision == flight.revision &&
               !is_due(flight,
                       std::min({known.hit, known.review, flight.leg.release}),
                       end);
    }

    Ahead look(const Court& court, const Flight& flight, std::size_t place,
               Slice slice);

    // Between steps. A static collider has changed, and a plain leg has been
    // begun again from this `age` on the same line.
    void origin_moved(std::size_t place, double age);

    // A static collider has changed, and the ball is on the clock.
    void forget(std::size_t place);

    // These proxies are new. Call it before every step that follows a change.
    void proxies_moved(const MovedProxies& moved,
                       const std::vector<Flight>& balls, double now);

    void end_step() { is_unsettled_ = false; }

private:
    // What a ball saw when it last looked along its leg. These are ages.
    struct Forecast {
        double hit = never; // Its first contact with a static collider.
        double review = 0;  // It must look again by then, as it nears a mover.
        double clear = 0;   // It touches nothing before, even on a new leg.
        std::uint32_t revision = 0;
        int carried = 0; // How many origins ago it looked.
        int only = -1;   // The slot of what it hits, if no other is near that.
    };

    // A ball on the clock has a new leg at every tick. But while it stays in a
    // circle that holds no collider, none of them needs a cast.
    struct SafeCircle {
        Vec2 center;
        double radius = 0;

        bool holds_leg_of(const Flight& flight) const;
    };

    bool is_in_the_open(const Court& court, const Flight& flight,
                        std::size_t place);
    Ahead cast(const Court& court, const Flight& flight, Slice slice,
               Forecast& forecast) const;

    std::vector<Forecast> forecasts_;
    std::vector<SafeCircle> circles_;
    bool remembers_ = true;
    bool is_unsettled_ = false; // It is no use looking past this step.
};

} // namespace paddleball::detail
