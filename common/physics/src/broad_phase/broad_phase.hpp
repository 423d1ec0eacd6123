// The broad phase: which colliders are worth a proper test?
//
// Each collider has a proxy, a box that it is sure to be inside, and it is the
// proxies that a Grid lists. One that moves gets a fat box, with room to spare,
// so that in most steps nothing here changes, and no ball need look again.
//
//      + - - - - - - - - - - - +
//      :     +-----------+     :
//      :     |   brick   | --> :
//      :     +-----------+     :
//      + - - - - - - - - - - - +
#pragma once

#include "grid.hpp"

namespace paddleball::detail {

// The proxies that have been made or moved since the last step.
struct MovedProxies {
    // Past this many, a ball is quicker to search afresh than to test each.
    static constexpr std::size_t most = 12;

    Few<Bounds, most> boxes;
    bool too_many = false; // There are more than are listed.
};

// Colliders are known by their slots.
class BroadPhase {
public:
    // Sees that a collider's proxy covers `tight`. `move` is how far it has
    // gone in one step, which is the best guess at what it will do next.
    void cover(std::uint32_t slot, const Proxy& tight, Vec2 move = {}) {
        if (slot >= proxies_.size() || !is_covered(proxies_[slot], tight)) {
            fatten(slot, tight, move);
        }
    }

    void remove(std::uint32_t slot);

    Bounds box_of(std::uint32_t slot) const {
        return proxies_[slot].value_or(Proxy{}).bounds;
    }

    // Before a step: files the new proxies in the grid, and says what they are.
    MovedProxies file();
    bool is_filed() const { return changes_.empty(); }

    void reserve();

    // As Grid::search and Grid::follow, with the proxies not yet filed.
    template <class Visit>
    void search(const Bounds& area, Visit visit) const {
        grid_.search(area, [&](std::uint32_t slot) {
            if (is_filed(slot)) {
                visit(slot);
            }
        });
        for (const Change& change : changes_) {
            const std::optional<Proxy>& proxy = proxies_[change.slot];
            if (proxy && proxy->bounds.meets(area)) {
                visit(change.slot);
            }
        }
    }

    template <class Visit>
    void follow(const Probe& probe, const double& limit, Visit visit) const {
        grid_.follow(probe, limit, [&](std::uint32_t slot, Interval when) {
            if (is_filed(slot)) {
                visit(slot, when);
            }
        });
        for (const Change& change : changes_) {
            const std::optional<Proxy>& proxy = proxies_[change.slot];
            if (const auto when = proxy ? probe.overlap(proxy->bounds, limit)
                                        : std::nullopt) {
                visit(change.slot, *when);
            }
        }
    }

private:
    struct Change {
        std::uint32_t slot = 0;
        std::optional<Proxy> filed; // What the grid still has for it.
    };

    static bool is_covered(const std::optional<Proxy>& proxy,
                           const Proxy& tight) {
        return proxy && proxy->covers(tight);
    }
    bool is_filed(std::uint32_t slot) const {
        return changes_.empty() || changed_[slot] == 0;
    }
    void fatten(std::uint32_t slot, const Proxy& tight, Vec2 move);
    void change(std::uint32_t slot, const std::optional<Proxy>& proxy);

    Grid::Proxies proxies_;     // By slot.
    std::vector<char> changed_; // By slot: is it in changes_?
    std::vector<Change> changes_;
    Grid grid_;
};

} // namespace paddleball::detail
