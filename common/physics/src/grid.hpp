// The broad phase: which of many boxes are worth a proper test?
#pragma once

#include "strips.hpp"

#include <cstdint>
#include <vector>

namespace paddleball::detail {

// Lines cut the plane into cells, and each cell lists the boxes that reach into
// it. A ball need only look in the cells that it passes through.
//
//          |     |     |              |         The lines are drawn where the
//     -----+-----+-----+--------------+-----    boxes are, and the outer cells
//          |[a]  |[b]  |              |[c]      go on for ever. So the memory
//     -----+-----+-----+--------------+-----    depends on how many boxes there
//          |[d]  |     |[e]           |         are, not on the court's size.
class Grid {
public:
    struct Item {
        Bounds bounds;
        std::uint32_t id = 0;
    };

    void build(const std::vector<Item>& items);

    // Calls visit(id) once for every box that overlaps `area`.
    template <class Visit>
    void search(const Bounds& area, Visit visit) const {
        const Span xs = columns_.span(area.low.x, area.high.x);
        const Span ys = rows_.span(area.low.y, area.high.y);
        for_each_item(xs, ys, [&](const Item& item, int x, int y) {
            // A box that is in several of these cells counts in the first.
            if (item.bounds.meets(area) &&
                (x == xs.first || item.bounds.low.x >= columns_.lines[x - 1]) &&
                (y == ys.first || item.bounds.low.y >= rows_.lines[y - 1])) {
                visit(item.id);
            }
        });
    }

    // Calls visit(id), perhaps more than once, for every box that `mover` may
    // reach within `limit` seconds. It walks from cell to cell, so `visit` can
    // end the walk early by lowering `limit`.
    template <class Visit>
    void follow(const Box& mover, Vec2 velocity, const double& limit,
                Visit visit) const {
        const Bounds start =
            around(mover.center, mover.center).grown(mover.half_extents);
        const Vec2 pace{1 / velocity.x, 1 / velocity.y};
        const auto look = [&](const Item& item, int /*x*/, int /*y*/) {
            if (may_reach(start, pace, item.bounds, limit)) {
                visit(item.id);
            }
        };
        Walk x(columns_, start.low.x, start.high.x, velocity.x);
        Walk y(rows_, start.low.y, start.high.y, velocity.y);
        for_each_item(x.span_at(0), y.span_at(0), look);
        while (std::min(x.next_time(), y.next_time()) < limit) {
            if (x.next_time() < y.next_time()) {
                const Span rows = y.span_at(x.next_time());
                for_each_item(x.advance(), rows, look);
            } else {
                const Span columns = x.span_at(y.next_time());
                for_each_item(columns, y.advance(), look);
            }
        }
    }

private:
    // The slab test, made quick, and generous about rounding. `pace` is in
    // seconds per unit.
    static bool may_reach(const Bounds& start, Vec2 pace, const Bounds& target,
                          double limit) {
        const Vec2 a = target.low - start.high;
        const Vec2 b = target.high - start.low;
        const Vec2 at_a{a.x * pace.x, a.y * pace.y};
        const Vec2 at_b{b.x * pace.x, b.y * pace.y};
        const double in =
            std::max(std::min(at_a.x, at_b.x), std::min(at_a.y, at_b.y));
        const double out =
            std::min(std::max(at_a.x, at_b.x), std::max(at_a.y, at_b.y));
        const double early = std::max(0.0, in) * a_shade_less;
        return early < limit && !(early > out);
    }

    template <class Visit>
    void for_each_item(Span xs, Span ys, Visit visit) const {
        for (int y = ys.first; y <= ys.last && !items_.empty(); ++y) {
            for (int x = xs.first; x <= xs.last; ++x) {
                const std::size_t cell = cell_at(x, y);
                for (auto i = starts_[cell]; i < starts_[cell + 1]; ++i) {
                    visit(items_[i], x, y);
                }
            }
        }
    }

    std::size_t cell_at(int x, int y) const { return y * columns_.count() + x; }
    bool is_small_enough(const std::vector<Item>& items) const;

    template <class Visit>
    void for_each_cell(const Bounds& bounds, Visit visit) const;

    Strips columns_;
    Strips rows_;
    std::vector<Item> items_;           // The first cell's, then the next's...
    std::vector<std::uint32_t> starts_; // Where each cell's items begin.
};

} // namespace paddleball::detail
