// Keeping the forecasts true as balls and colliders come, go and move.
#include "forecasts.hpp"

namespace paddleball::detail {

void Forecasts::add_ball() {
    forecasts_.emplace_back();
    alarms_.emplace_back();
    circles_.emplace_back();
}

void Forecasts::erase_ball(std::size_t place) {
    const auto offset = static_cast<std::ptrdiff_t>(place);
    forecasts_.erase(forecasts_.begin() + offset);
    alarms_.erase(alarms_.begin() + offset);
    circles_.erase(circles_.begin() + offset);
}

// The way is clear for just as far. Each new origin rounds the line a little,
// and a forecast has room to spare for only so many.
void Forecasts::origin_moved(std::size_t place, double age) {
    Forecast& known = forecasts_[place];
    const double clear = known.carried < spare_slacks ? known.clear - age : 0;
    known = {never, clear, clear, known.carried + 1};
    alarms_[place].age = clear;
}

void Forecasts::forget(std::size_t place) {
    alarms_[place] = {};
    circles_[place] = {};
}

// Has each ball look again when it reaches any of them.
void Forecasts::proxies_moved(const MovedProxies& moved,
                              const std::vector<Flight>& balls, double now) {
    is_unsettled_ = moved.too_many;
    for (std::size_t i = 0; i < balls.size() && !moved.boxes.empty(); ++i) {
        const Flight& flight = balls[i];
        Forecast& known = forecasts_[i];
        if (moved.too_many) {
            forget(i);
            continue;
        }
        const Probe probe{flight.surroundings(flight.leg.at_time(now)),
                          flight.leg.motion};
        for (const Bounds& box : moved.boxes) {
            if (const auto when = probe.overlap(box, never)) {
                const double age =
                    flight.on_clock ? 0 : now + when->entry - flight.leg.start;
                known.review = std::min(known.review, age);
                known.clear = std::min(known.clear, age);
                alarms_[i].age = std::min(alarms_[i].age, age);
            }
            if (flight.on_clock) {
                const double radius = circles_[i].radius;
                if (box.meets(
                        bounds_of({circles_[i].center, {radius, radius}}))) {
                    circles_[i] = {};
                }
            }
        }
    }
}

} // namespace paddleball::detail
