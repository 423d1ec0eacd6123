// The broad phase: which of many boxes are worth a proper test?
#pragma once

#include "bounds.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace paddleball::detail {

// Split the boxes into two halves, and draw a box round each half; split those
// again, down to single boxes. What misses a half misses everything in it.
//
//     +-----------------------------------+
//     | +------------+    +-------------+ |
//     | | [a]    [b] |    | [c]     [d] | |
//     | +------------+    +-------------+ |
//     +-----------------------------------+
//
// Unlike a grid it has no cell size to choose, so a vast court, a long wall
// and a long path cost nothing extra: n boxes make 2n - 1 nodes.
class BoxTree {
public:
    struct Item {
        Bounds bounds;
        std::uint32_t id = 0;
    };

    void build(std::vector<Item> items);

    // Calls visit(id) for every box that meets `area`.
    template <class Visit>
    void search(const Bounds& area, Visit visit) const {
        if (!nodes_.empty()) {
            search(nodes_[0], area, visit);
        }
    }

    // Calls visit(id) for every box that `mover` may reach within `limit`
    // seconds. Nearer ones tend to come first, and `visit` may lower `limit`.
    template <class Visit>
    void follow(const Box& mover, Vec2 velocity, const double& limit,
                Visit visit) const {
        if (!nodes_.empty()) {
            const Bounds start = around(mover.center, mover.center);
            const Path path{start.grown(mover.half_extents),
                            {1 / velocity.x, 1 / velocity.y}};
            follow(nodes_[0], path, limit, visit);
        }
    }

private:
    struct Node {
        Bounds bounds;
        std::uint32_t halves = 0; // The first of two nodes; 0 in a leaf.
        std::uint32_t id = 0;     // A leaf's box.
    };

    struct Path {
        Bounds start;
        Vec2 pace; // Seconds per unit; infinite on an axis with no movement.

        // The slab test, made quick, and generous about rounding.
        double entry(const Bounds& target) const {
            const Vec2 a = target.low - start.high;
            const Vec2 b = target.high - start.low;
            const Vec2 at_a{a.x * pace.x, a.y * pace.y};
            const Vec2 at_b{b.x * pace.x, b.y * pace.y};
            const double in =
                std::max(std::min(at_a.x, at_b.x), std::min(at_a.y, at_b.y));
            const double out =
                std::min(std::max(at_a.x, at_b.x), std::max(at_a.y, at_b.y));
            const double early = std::max(0.0, in) * (1 - 16 * epsilon);
            return early > out ? never : early;
        }
    };

    void split(std::size_t node, Item* first, Item* last);

    template <class Visit>
    void search(const Node& node, const Bounds& area, Visit& visit) const {
        if (node.halves == 0) {
            visit(node.id);
            return;
        }
        for (const std::uint32_t half : {node.halves, node.halves + 1}) {
            if (nodes_[half].bounds.meets(area)) {
                search(nodes_[half], area, visit);
            }
        }
    }

    template <class Visit>
    void follow(const Node& node, const Path& path, const double& limit,
                Visit& visit) const {
        if (node.halves == 0) {
            visit(node.id);
            return;
        }
        const Node* nearer = &nodes_[node.halves];
        const Node* further = nearer + 1;
        double sooner = path.entry(nearer->bounds);
        double later = path.entry(further->bounds);
        if (later < sooner) {
            std::swap(nearer, further);
            std::swap(sooner, later);
        }
        if (sooner < limit) {
            follow(*nearer, path, limit, visit);
        }
        if (later < limit) {
            follow(*further, path, limit, visit);
        }
    }

    std::vector<Node> nodes_;
};

} // namespace paddleball::detail
