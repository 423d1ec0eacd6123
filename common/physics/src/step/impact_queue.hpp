// The balls' next impacts, earliest first.
#pragma once

#include "../contacts/impact.hpp"

namespace paddleball::detail {

class ImpactQueue {
public:
    void add(const Impact& impact, const Flight& flight);

    // Takes out the earliest. Of those that only rounding could tell apart,
    // the oldest ball's is first. On the clock only an exact tie is one.
    Impact take_next();

    // The time of the last one taken. It is the same for all of one instant,
    // and never goes back.
    double now() const { return now_; }

    bool is_empty() const { return instant_.empty() && later_.empty(); }
    void clear() {
        later_.clear();
        instant_.clear();
    }
    void begin_slice(double time) { now_ = time; }

    // A ball that another one hits leaves its own impact behind in the queue.
    // Dropping those, when it is full, keeps it from ever growing.
    void make_room(const std::vector<Flight>& balls) {
        if (later_.size() == later_.capacity()) {
            drop_stale(balls);
        }
    }

    bool has_room_for(std::size_t balls) const {
        return instant_.capacity() >= balls;
    }
    void reserve(std::size_t balls);

private:
    struct Entry {
        Impact impact;
        double speed = 0; // The ball's, which says how long an instant is.
        bool on_clock = false;
    };

    struct Later {
        bool operator()(const Entry& a, const Entry& b) const {
            return b.impact.is_before(a.impact);
        }
    };

    Impact pop();
    void drop_stale(const std::vector<Flight>& balls);

    std::vector<Entry> later_;    // A heap, with the earliest in front.
    std::vector<Impact> instant_; // Those due now, with the next last.
    double now_ = 0;
};

} // namespace paddleball::detail
