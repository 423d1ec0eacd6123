#include "broad_phase.hpp"

namespace paddleball::detail {

namespace {

// How many more moves like the last a fat box has room for, either way. More
// would mean fewer new boxes, but more balls inside them.
constexpr double moves_to_spare = 128;

} // namespace

void BroadPhase::fatten(std::uint32_t slot, const Proxy& tight, Vec2 move) {
    const Vec2 sides = tight.bounds.high - tight.bounds.low;
    const double size = std::max(sides.x, sides.y);

    // A move further than its own size is a jump, and foretells nothing.
    const Vec2 step = length(move) > size ? Vec2{} : magnitudes(move);
    const Vec2 margin{std::min(step.x * moves_to_spare, size),
                      std::min(step.y * moves_to_spare, size)};
    change(slot, Proxy{tight.bounds.grown(margin), tight.half_segment});
}

void BroadPhase::remove(std::uint32_t slot) {
    change(slot, std::nullopt);
}

void BroadPhase::change(std::uint32_t slot, const std::optional<Proxy>& proxy) {
    if (slot >= proxies_.size()) {
        proxies_.resize(slot + 1);
        changed_.resize(slot + 1);
    }
    if (changed_[slot] == 0) {
        changed_[slot] = 1;
        changes_.push_back({slot, proxies_[slot]});
    }
    proxies_[slot] = proxy;
}

MovedProxies BroadPhase::file() {
    MovedProxies moved;
    for (const Change& change : changes_) {
        const std::optional<Proxy>& proxy = proxies_[change.slot];
        if (change.filed && !grid_.is_worn_out()) {
            grid_.erase(change.slot, *change.filed);
        }
        if (proxy && !grid_.is_worn_out()) {
            grid_.insert(change.slot, *proxy);
        }
        if (proxy && moved.boxes.size() < MovedProxies::most) {
            moved.boxes.push_back(proxy->bounds);
        } else if (proxy) {
            moved.too_many = true;
        }
        changed_[change.slot] = 0;
    }
    changes_.clear();
    if (grid_.is_worn_out()) {
        grid_.build(proxies_);
    }
    return moved;
}

void BroadPhase::reserve() {
    changes_.reserve(proxies_.size());
    grid_.reserve();
}

} // namespace paddleball::detail
