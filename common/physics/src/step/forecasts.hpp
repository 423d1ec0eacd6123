// A cache of what lies ahead of each ball.
//
// Casting a ball along its leg is dear, and most steps would get the same
// answer as the last. Nothing here is a rule: a world that remembers nothing
// plays the same to the last bit, and a test holds it to that. Nor need any
// rule clear it, for a forecast is good only for one Flight::revision.
#pragma once

#include "../contacts/impact.hpp"
#include "safe_circle.hpp"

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
    static constexpr std::size_t none = SIZE_MAX;

    void add_ball();
    void erase_ball(std::size_t place);
    void remember_nothing() { remembers_ = false; }

    // The first ball from `place` on that may touch something by the time
    // `end`. In most steps most balls will not, and so cost next to nothing.
    std::size_t next_due(const std::vector<Flight>& balls, std::size_t place,
                         double end) const {
        for (const std::size_t count = alarms_.size(); place < count; ++place) {
            if (alarms_[place].revision != balls[place].revision ||
                balls[place].leg.start + alarms_[place].age <= end) {
                return place;
            }
        }
        return none;
    }

    Ahead look(const Court& court, const Flight& flight, std::size_t place,
               Slice slice) {
        const Forecast& known = forecasts_[place];
        Ahead ahead;
        if (alarms_[place].revision != flight.revision ||
            is_due(flight, known.review, slice.end)) {
            ahead = refresh(court, flight, place, slice);
            set_alarm(flight, place);
        }
        if (known.hit <= ahead.age && is_due(flight, known.hit, slice.end)) {
            return {known.hit, ahead.inside, known.only};
        }
        return ahead;
    }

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
        double review = 0;  // By then it nears a mover, or ends a slide.
        double clear = 0;   // It touches nothing before, even on a new leg.
        int carried = 0;    // How many origins ago it looked.
        int only = -1; // The slot of what it hits, if no other is near that.
    };

    // What every step reads of a forecast, kept apart so that it is compact.
    struct Alarm {
        double age = 0; // A shade before anything in it is due.
        std::uint32_t revision = 0;
    };

    void set_alarm(const Flight& flight, std::size_t place);
    Ahead refresh(const Court& court, const Flight& flight, std::size_t place,
                  Slice slice);
    Ahead cast(const Court& court, const Flight& flight, Slice slice,
               Forecast& forecast) const;

    std::vector<Forecast> forecasts_;
    std::vector<Alarm> alarms_;
    std::vector<SafeCircle> circles_;
    bool remembers_ = true;
    bool is_unsettled_ = false; // It is no use looking past this step.
};

} // namespace paddleball::detail
