// The broad phase for balls that meet: which are near one another?
#pragma once

#include "../shapes/bounds.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace paddleball::detail {

// A Grid suits boxes that seldom move, and these all move at every tick. So
// each is listed just once, in the square cell that holds its top left corner,
// and the endless cells share a table of buckets.
//
// There is a level of cells for each power of two, and a box goes in the
// finest that it fits. So one huge or fast ball does not slow the others.
class SpatialHash {
public:
    // Forgets every box, and makes room for the ids below `count`.
    void reset(std::size_t count);
    std::size_t size() const { return entries_.size(); }

    void put(std::uint32_t id, const Bounds& bounds);
    void erase(std::uint32_t id);

    // The same as a search of a listed box, leaving that one out.
    template <class Visit>
    void for_each_neighbour(std::uint32_t id, Visit visit) const {
        search(entries_[id].bounds, id, visit);
    }

    // Calls visit(id), perhaps more than once, for each box that meets `area`.
    template <class Visit>
    void search(const Bounds& area, std::uint32_t except, Visit visit) const {
        for (auto left = levels_in_use_; left != 0; left &= left - 1) {
            const int level = std::countr_zero(left);
            const Vec2 widest{levels_[level].widest, levels_[level].widest};
            const Cell first = cell_at(area.low - widest, level);
            const Cell last = cell_at(area.high, level);
            if ((last.x - first.x + 1) * (last.y - first.y + 1) >
                static_cast<std::int64_t>(firsts_.size())) {
                return search_all(area, except, visit);
            }
            for (std::int64_t y = first.y; y <= last.y; ++y) {
                for (std::int64_t x = first.x; x <= last.x; ++x) {
                    search_bucket(bucket_of({x, y}, level), area, except,
                                  visit);
                }
            }
        }
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    static constexpr int level_count = 64;

    struct Cell {
        std::int64_t x = 0;
        std::int64_t y = 0;
    };

    struct Level {
        std::uint32_t boxes = 0;
        double widest = 0; // Of all that it has held since it was last empty.
    };

    struct Entry {
        Bounds bounds;
        std::uint32_t next = none;
        std::uint32_t bucket = none; // If it is listed.
        int level = 0;
    };

    // A level's cells are 2^(level - 16) wide, which is two to four times as
    // wide as its boxes. Those beyond the 2^30th are all one.
    static Cell cell_at(Vec2 point, int level) {
        const auto per_unit = std::bit_cast<double>(
            static_cast<std::uint64_t>(1023 + 16 - level) << 52);
        const auto strip = [per_unit](double at) {
            return static_cast<std::int64_t>(
                std::clamp(at * per_unit, -0x1p30, 0x1p30) + 0x1p30);
        };
        return {strip(point.x), strip(point.y)};
    }

    // Cells that are side by side get buckets that are too.
    std::uint32_t bucket_of(Cell cell, int level) const {
        const auto key = static_cast<std::size_t>(
            cell.x + cell.y * row_stride_ + std::int64_t{level} * 7919);
        return static_cast<std::uint32_t>(key & (firsts_.size() - 1));
    }

    template <class Visit>
    void search_bucket(std::uint32_t bucket, const Bounds& area,
                       std::uint32_t except, Visit& visit) const {
        for (auto id = firsts_[bucket]; id != none; id = entries_[id].next) {
            if (int{entries_[id].bounds.meets(area)} > int{id == except}) {
                visit(id);
            }
        }
    }

    template <class Visit>
    void search_all(const Bounds& area, std::uint32_t except,
                    Visit& visit) const {
        for (std::uint32_t id = 0; id < entries_.size(); ++id) {
            if (entries_[id].bucket != none && id != except &&
                entries_[id].bounds.meets(area)) {
                visit(id);
            }
        }
    }

    std::vector<Entry> entries_;        // By id.
    std::vector<std::uint32_t> firsts_; // Each bucket's first entry.
    std::int64_t row_stride_ = 1;
    std::uint64_t levels_in_use_ = 0; // One bit for each.
    std::array<Level, level_count> levels_;
};

} // namespace paddleball::detail
