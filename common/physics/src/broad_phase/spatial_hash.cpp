#include "spatial_hash.hpp"

namespace paddleball::detail {

void SpatialHash::reset(std::size_t count) {
    entries_.assign(count, {});
    firsts_.assign(std::bit_ceil(4 * count), none);
    levels_in_use_ = 0;
    levels_ = {};

    // The golden ratio keeps rows apart in the table, however long they are.
    row_stride_ =
        static_cast<std::int64_t>(static_cast<double>(firsts_.size()) * 0.618) |
        1;
}

void SpatialHash::put(std::uint32_t id, const Bounds& bounds) {
    const Vec2 sides = bounds.high - bounds.low;
    const double width = std::max(sides.x, sides.y);
    const int exponent =
        static_cast<int>(std::bit_cast<std::uint64_t>(width) >> 52) - 1023;
    const int level = std::clamp(exponent + 2 + 16, 0, level_count - 1);
    const std::uint32_t bucket = bucket_of(cell_at(bounds.low, level), level);

    Entry& entry = entries_[id];
    if (entry.bucket != bucket || entry.level != level) {
        erase(id);
        entry.next = firsts_[bucket];
        entry.bucket = bucket;
        entry.level = level;
        firsts_[bucket] = id;
        ++levels_[level].boxes;
        levels_in_use_ |= std::uint64_t{1} << level;
    }
    entry.bounds = bounds;
    levels_[level].widest = std::max(levels_[level].widest, width);
}

void SpatialHash::erase(std::uint32_t id) {
    Entry& entry = entries_[id];
    if (entry.bucket == none) {
        return;
    }
    std::uint32_t* pointer = &firsts_[entry.bucket];
    while (*pointer != id) {
        pointer = &entries_[*pointer].next;
    }
    *pointer = entry.next;
    entry.bucket = none;
    if (--levels_[entry.level].boxes == 0) {
        levels_[entry.level] = {};
        levels_in_use_ &= ~(std::uint64_t{1} << entry.level);
    }
}

} // namespace paddleball::detail
