#include "box_tree.hpp"

#include "axes.hpp"

namespace paddleball::detail {

void BoxTree::build(std::vector<Item> items) {
    nodes_.clear();
    if (!items.empty()) {
        nodes_.reserve(2 * items.size() - 1);
        nodes_.emplace_back();
        split(0, items.data(), items.data() + items.size());
    }
}

void BoxTree::split(std::size_t node, Item* first, Item* last) {
    if (last - first == 1) {
        nodes_[node] = {.bounds = first->bounds, .id = first->id};
        return;
    }

    // Cut across the way in which the centres are most spread out.
    const auto center = [](const Item& item) {
        return (item.bounds.low + item.bounds.high) / 2;
    };
    Bounds centers{center(*first), center(*first)};
    for (const Item* item = first; item != last; ++item) {
        centers = centers.joined({center(*item), center(*item)});
    }
    const Vec2 spread = centers.high - centers.low;
    const Axis axis = spread.x > spread.y ? Axis::horizontal : Axis::vertical;
    Item* middle = first + (last - first) / 2;
    std::nth_element(first, middle, last, [&](const Item& a, const Item& b) {
        return along(center(a), axis) < along(center(b), axis);
    });

    const auto halves = static_cast<std::uint32_t>(nodes_.size());
    nodes_.resize(halves + 2);
    split(halves, first, middle);
    split(halves + 1, middle, last);
    nodes_[node] = {nodes_[halves].bounds.joined(nodes_[halves + 1].bounds),
                    halves};
}

} // namespace paddleball::detail
