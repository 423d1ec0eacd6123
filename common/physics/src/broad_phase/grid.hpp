// Which of many boxes are in an area, or on a path?
#pragma once

#include "../shapes/few.hpp"
#include "proxy.hpp"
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
//
// A long slanted segment is listed slice by slice, one for each row.
class Grid {
public:
    using Proxies = std::vector<std::optional<Proxy>>;

    // Draws the lines afresh. A box's id is its place in the list, which may
    // have gaps.
    void build(const Proxies& boxes);

    // These keep the lines as they are. Once those suit the boxes so badly
    // that a new build would be cheaper, the grid is worn out, and no longer
    // lists everything.
    void insert(std::uint32_t id, const Proxy& box);
    void erase(std::uint32_t id, const Proxy& box);
    bool is_worn_out() const { return worn_out_; }

    // Sets aside all the memory that those and the next build should need.
    void reserve();

    // Calls visit(id) once for every box that overlaps `area`.
    template <class Visit>
    void search(const Bounds& area, Visit visit) const {
        const Span xs = columns_.span(area.low.x, area.high.x);
        const Span ys = rows_.span(area.low.y, area.high.y);
        Few<std::uint32_t, 32> sliced; // Those that have been visited.
        for_each_entry(xs, ys, [&](const Entry& entry, int x, int y) {
            // A box that is in several of these cells counts in the first.
            const Vec2 low = entry.bounds.low;
            if (entry.bounds.meets(area) &&
                (entry.is_slice
                     ? sliced.insert(entry.id)
                     : (x == xs.first || low.x >= columns_.lines[x - 1]) &&
                           (y == ys.first || low.y >= rows_.lines[y - 1]))) {
                visit(entry.id);
            }
        });
    }

    // Calls visit(id, when), perhaps more than once, for every box that
    // `probe` may reach within `limit` seconds. It walks from cell to cell, so
    // `visit` can end the walk early by lowering `limit`.
    template <class Visit>
    void follow(const Probe& probe, const double& limit, Visit visit) const {
        const auto look = [&](const Entry& entry, int /*x*/, int /*y*/) {
            if (const auto when = probe.overlap(entry.bounds, limit)) {
                visit(entry.id, *when);
            }
        };
        const Bounds& start = probe.start;
        Walk x(columns_, start.low.x, start.high.x, probe.velocity.x);
        Walk y(rows_, start.low.y, start.high.y, probe.velocity.y);
        Span xs = x.span_at(0);
        Span ys = y.span_at(0);
        while (true) {
            for_each_entry(xs, ys, look);
            if (!(std::min(x.next_time(), y.next_time()) < limit)) {
                return;
            }
            if (x.next_time() < y.next_time()) {
                ys = y.span_at(x.next_time());
                xs = x.advance();
            } else {
                xs = x.span_at(y.next_time());
                ys = y.advance();
            }
        }
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    // One link of a cell's list.
    struct Entry {
        Bounds bounds;
        std::uint32_t id : 31 = 0;
        std::uint32_t is_slice : 1 = 0;
        std::uint32_t next = none;
    };

    template <class Visit>
    void for_each_entry(Span xs, Span ys, Visit visit) const {
        for (int y = ys.first; y <= ys.last; ++y) {
            for (int x = xs.first; x <= xs.last; ++x) {
                for (auto i = firsts_[cell_at(x, y)]; i != none;
                     i = entries_[i].next) {
                    visit(entries_[i], x, y);
                }
            }
        }
    }

    template <class Visit>
    void for_each_cell(const Proxy& box, Visit visit) const;

    std::size_t cell_at(int x, int y) const { return y * columns_.count() + x; }
    void draw_lines(const Proxies& boxes, Axis axis);
    std::optional<std::size_t> entries_needed(const Proxies& boxes) const;
    void link(std::size_t cell, std::uint32_t id, Entry entry);
    void wear(std::size_t work);

    Strips columns_;
    Strips rows_;
    std::vector<std::uint32_t> firsts_{none}; // Each cell's first entry.
    std::vector<Entry> entries_;
    std::uint32_t first_unused_ = none; // Erased entries make a list too.
    std::size_t most_entries_ = 0;
    std::size_t boxes_ = 0;
    std::size_t work_ = 0; // Entries stepped over by changes since the build.
    bool worn_out_ = false;
    std::vector<double> sorting_room_;
};

} // namespace paddleball::detail
