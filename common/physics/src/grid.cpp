#include "grid.hpp"

#include "axes.hpp"

#include <numeric>

namespace paddleball::detail {

namespace {

// A line at the low edge of each box, unless that would make a strip thinner
// than a typical box.
Strips strips_for(const std::vector<Grid::Item>& items, Axis axis) {
    std::vector<double> edges;
    std::vector<double> sizes;
    for (const Grid::Item& item : items) {
        edges.push_back(along(item.bounds.low, axis));
        sizes.push_back(along(item.bounds.high - item.bounds.low, axis));
    }
    std::sort(edges.begin(), edges.end());
    std::sort(sizes.begin(), sizes.end());

    Strips strips;
    for (const double edge : edges) {
        if (strips.lines.empty() ||
            edge - strips.lines.back() > sizes[sizes.size() / 2] * 0.9) {
            strips.lines.push_back(edge);
        }
    }
    return strips;
}

Strips every_other_line(const Strips& strips) {
    Strips fewer;
    for (std::size_t i = 1; i < strips.lines.size(); i += 2) {
        fewer.lines.push_back(strips.lines[i]);
    }
    return fewer;
}

} // namespace

template <class Visit>
void Grid::for_each_cell(const Bounds& bounds, Visit visit) const {
    const Span xs = columns_.span(bounds.low.x, bounds.high.x);
    const Span ys = rows_.span(bounds.low.y, bounds.high.y);
    for (int y = ys.first; y <= ys.last; ++y) {
        for (int x = xs.first; x <= xs.last; ++x) {
            visit(cell_at(x, y));
        }
    }
}

// Are there few enough cells, and entries in them, for this many boxes?
bool Grid::is_small_enough(const std::vector<Item>& items) const {
    const std::uint64_t most = 6 * std::uint64_t{items.size()} + 1;
    std::uint64_t size = std::uint64_t{columns_.count()} * rows_.count();
    for (std::size_t i = 0; i < items.size() && size <= most; ++i) {
        for_each_cell(items[i].bounds, [&](std::size_t) { ++size; });
    }
    return size <= most;
}

void Grid::build(const std::vector<Item>& items) {
    columns_ = strips_for(items, Axis::horizontal);
    rows_ = strips_for(items, Axis::vertical);
    while (!is_small_enough(items)) {
        columns_ = every_other_line(columns_);
        rows_ = every_other_line(rows_);
    }

    // Count each cell's boxes to learn where its list ends, then fill each
    // list from its end back to its start.
    starts_.assign(columns_.count() * rows_.count() + 1, 0);
    for (const Item& item : items) {
        for_each_cell(item.bounds, [&](std::size_t cell) { ++starts_[cell]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    for (const Item& item : items) {
        for_each_cell(item.bounds, [&](std::size_t cell) {
            items_[--starts_[cell]] = item;
        });
    }
}

} // namespace paddleball::detail
