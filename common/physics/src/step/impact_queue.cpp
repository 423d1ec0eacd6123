#include "impact_queue.hpp"

namespace paddleball::detail {

void ImpactQueue::add(const Impact& impact, const Flight& flight) {
    later_.push_back({impact, flight.speed, flight.on_clock});
    std::push_heap(later_.begin(), later_.end(), Later{});
}

Impact ImpactQueue::pop() {
    std::pop_heap(later_.begin(), later_.end(), Later{});
    const Impact first = later_.back().impact;
    later_.pop_back();
    return first;
}

Impact ImpactQueue::take_next() {
    if (instant_.empty()) {
        const Entry first = later_.front();
        const auto is_same_instant = [&](const Entry& next) {
            return !first.on_clock && !next.on_clock &&
                   (next.impact.time - first.impact.time) *
                           std::max(first.speed, next.speed) <=
                       tolerance;
        };
        now_ = std::max(now_, first.impact.time);
        pop();
        if (later_.empty() || !is_same_instant(later_.front())) {
            return first.impact;
        }
        instant_.push_back(first.impact);
        while (!later_.empty() && is_same_instant(later_.front())) {
            instant_.push_back(pop());
        }
        std::sort(
            instant_.begin(), instant_.end(),
            [](const Impact& a, const Impact& b) { return a.ball > b.ball; });
    }
    const Impact next = instant_.back();
    instant_.pop_back();
    return next;
}

void ImpactQueue::drop_stale(const std::vector<Flight>& balls) {
    std::erase_if(later_, [&](const Entry& entry) {
        return balls[entry.impact.ball].revision != entry.impact.revision;
    });
    std::make_heap(later_.begin(), later_.end(), Later{});
}

void ImpactQueue::reserve(std::size_t balls) {
    later_.reserve(2 * balls);
    instant_.reserve(balls);
}

} // namespace paddleball::detail
