// Keeping the forecasts true as balls and colliders come, go and move.
#include "forecasts.hpp"

namespace paddleball::detail {

void Forecasts::add_ball() {
    forecasts_.emplace_back();
    circles_.emplace_back();
}

void Forecasts::erase_ball(std::size_t place) {
    const auto offset = static_cast<std::ptrdiff_t>(place);
    forecasts_.erase(forecasts_.begin() + offset);
    circles_.erase(circles_.begin() + offset);
}

// The way is clear for just as far. Each new origin rounds the line a little,
// and a forecast has room to spare for only so many.
void Forecasts::origin_moved(std::size_t place, double age) {
    Forecast& known = forecasts_[place];
    const double clear = known.carried < spare_slacks ? known.clear - age : 0;
    known = {never, clear, clear, known.revision, known.carried + 1};
}

void Forecasts::forget(std::size_t place) {
    forecasts_[place] = {};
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
            }
            if (flight.on_clock) {
                const auto [center, radius] = circles_[i];
                if (box.meets(bounds_of({center, {radius, radius}}))) {
                    circles_[i] = {};
                }
            }
        }
    }
}

} // namespace paddleball::detail
