#include "grid.hpp"

namespace paddleball::detail {

namespace {

// All of these are for each box.
constexpr std::size_t most_cells_and_entries = 6; // Just after a build.
constexpr std::size_t most_entries_ever = 8;
constexpr std::size_t work_of_a_build = 32;

void drop_every_other_line(Strips& strips) {
    std::vector<double>& lines = strips.lines;
    for (std::size_t i = 1; i < lines.size(); i += 2) {
        lines[i / 2] = lines[i];
    }
    lines.resize(lines.size() / 2);
    strips.index();
}

} // namespace

// Calls visit(cell, entry), with what each cell that `box` is in should list.
template <class Visit>
void Grid::for_each_cell(const Proxy& box, Visit visit) const {
    const Bounds& bounds = box.bounds;
    const Span xs = columns_.span(bounds.low.x, bounds.high.x);
    const Span ys = rows_.span(bounds.low.y, bounds.high.y);
    const bool slices =
        box.is_slanted() && xs.last - xs.first > 2 && ys.last - ys.first > 2;
    for (int y = ys.first; y <= ys.last; ++y) {
        Entry entry{.bounds = bounds, .is_slice = slices};
        Span row = xs;
        if (slices) {
            entry.bounds =
                box.slice(y == ys.first ? bounds.low.y : rows_.lines[y - 1],
                          y == ys.last ? bounds.high.y : rows_.lines[y]);
            row = columns_.span(entry.bounds.low.x, entry.bounds.high.x);
        }
        for (int x = row.first; x <= row.last; ++x) {
            visit(cell_at(x, y), entry);
        }
    }
}

// A line at the low edge of each box, unless that would make a strip thinner
// than a typical box.
void Grid::draw_lines(const Proxies& boxes, Axis axis) {
    Strips& strips = axis == Axis::horizontal ? columns_ : rows_;
    std::vector<double>& lines = strips.lines;
    std::vector<double>& sizes = sorting_room_;
    lines.clear();
    for (const std::optional<Proxy>& box : boxes) {
        if (box) {
            lines.push_back(along(box->bounds.low, axis));
            sizes.push_back(along(box->bounds.high - box->bounds.low, axis));
        }
    }
    std::sort(lines.begin(), lines.end());
    std::sort(sizes.begin(), sizes.end());

    std::size_t kept = 0;
    for (const double edge : lines) {
        if (kept == 0 || edge - lines[kept - 1] > sizes[boxes_ / 2] * 0.9) {
            lines[kept++] = edge;
        }
    }
    lines.resize(kept);
    strips.index();
    sizes.clear();
}

// Nothing if these lines would take too much memory for so few boxes.
std::optional<std::size_t> Grid::entries_needed(const Proxies& boxes) const {
    const std::uint64_t most = std::uint64_t{most_cells_and_entries} * boxes_;
    const std::uint64_t cells = std::uint64_t{columns_.count()} * rows_.count();
    std::size_t entries = 0;
    for (const std::optional<Proxy>& box : boxes) {
        if (box && cells + entries <= most + 1) {
            for_each_cell(*box, [&](std::size_t, const Entry&) { ++entries; });
        }
    }
    return cells + entries <= most + 1 ? std::optional(entries) : std::nullopt;
}

void Grid::build(const Proxies& boxes) {
    boxes_ =
        boxes.size() - std::count(boxes.begin(), boxes.end(), std::nullopt);
    draw_lines(boxes, Axis::horizontal);
    draw_lines(boxes, Axis::vertical);
    std::optional<std::size_t> entries = entries_needed(boxes);
    while (!entries) {
        drop_every_other_line(columns_);
        drop_every_other_line(rows_);
        entries = entries_needed(boxes);
    }

    // Room for boxes to move about in, which a small grid can have in plenty.
    most_entries_ = std::min(most_entries_ever * boxes_, 2 * *entries + 4096);
    firsts_.assign(columns_.count() * rows_.count(), none);
    entries_.clear();
    reserve();
    first_unused_ = none;
    work_ = 0;
    worn_out_ = false;
    for (std::uint32_t id = 0; id < boxes.size(); ++id) {
        if (const std::optional<Proxy>& box = boxes[id]) {
            for_each_cell(*box, [&](std::size_t cell, const Entry& entry) {
                link(cell, id, entry);
            });
        }
    }
}

void Grid::reserve() {
    entries_.reserve(most_entries_);
    firsts_.reserve(most_cells_and_entries * boxes_ + 1);
    for (Strips* strips : {&columns_, &rows_}) {
        strips->lines.reserve(boxes_);
        strips->starts.reserve(2 * boxes_ + 2);
    }
    sorting_room_.reserve(boxes_);
}

void Grid::link(std::size_t cell, std::uint32_t id, Entry entry) {
    std::uint32_t place = first_unused_;
    if (place != none) {
        first_unused_ = entries_[place].next;
    } else if (entries_.size() < most_entries_) {
        place = static_cast<std::uint32_t>(entries_.size());
        entries_.emplace_back();
    } else {
        worn_out_ = true;
        return;
    }
    entry.id = id & INT32_MAX;
    entry.next = firsts_[cell];
    entries_[place] = entry;
    firsts_[cell] = place;
}

void Grid::wear(std::size_t work) {
    work_ += work;
    worn_out_ = worn_out_ || work_ > work_of_a_build * boxes_;
}

// A crowded cell slows every search, so adding to one counts as more wear.
void Grid::insert(std::uint32_t id, const Proxy& box) {
    ++boxes_;
    for_each_cell(box, [&](std::size_t cell, const Entry& entry) {
        for (auto i = firsts_[cell]; i != none; i = entries_[i].next) {
            wear(1);
        }
        link(cell, id, entry);
    });
}

void Grid::erase(std::uint32_t id, const Proxy& box) {
    --boxes_;
    for_each_cell(box, [&](std::size_t cell, const Entry&) {
        std::uint32_t* pointer = &firsts_[cell];
        for (; entries_[*pointer].id != id;
             pointer = &entries_[*pointer].next) {
            wear(1);
        }
        const std::uint32_t place = *pointer;
        *pointer = entries_[place].next;
        entries_[place].next = first_unused_;
        first_unused_ = place;
        wear(1);
    });
}

} // namespace paddleball::detail
