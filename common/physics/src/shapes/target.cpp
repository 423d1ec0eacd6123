// The questions that only a ball in trouble asks: one with no room, or one
// that is inside a solid.
#include "target.hpp"

namespace paddleball::detail {

namespace {

Gap gap_to_box(const Bounds& box, Vec2 point) {
    Gap widest{box.low.x - point.x, {-1, 0}};
    for (const Gap& gap :
         {Gap{point.x - box.high.x, {1, 0}}, Gap{box.low.y - point.y, {0, -1}},
          Gap{point.y - box.high.y, {0, 1}}}) {
        if (gap.width > widest.width) {
            widest = gap;
        }
    }
    return widest;
}

std::optional<Side> side_of_box(const Bounds& box, Vec2 point, Axis axis,
                                double reach, Vec2 motion) {
    if (!box.meets(around(point, point).grown(on_axis(reach, axis)))) {
        return std::nullopt;
    }
    const Bounds core = box.core(point);
    const double at = along(point, axis);
    Gap gap;
    if (at >= along(core.high, axis)) {
        gap = {at - along(box.high, axis), on_axis(1, axis)};
    } else if (at <= along(core.low, axis)) {
        gap = {along(box.low, axis) - at, on_axis(-1, axis)};
    } else {
        return std::nullopt;
    }

    // A face that the point is just leaving is beside it no longer.
    const auto beside = [&](const Bounds& bounds) {
        return slab(across(point, axis), across(motion, axis),
                    across(bounds.low, axis), across(bounds.high, axis));
    };
    const auto deeply = beside(core);
    const auto at_all = beside(box);
    if (!deeply || !at_all || deeply->exit <= 0) {
        return std::nullopt;
    }
    return Side{gap, at_all->exit};
}

} // namespace

Gap Target::gap(Vec2 point) const {
    return rounded_ ? rounded_->gap(point) : gap_to_box(bounds_, point);
}

std::optional<Side> Target::side(Vec2 point, Vec2 normal, double reach,
                                 Vec2 motion) const {
    if (rounded_) {
        return rounded_->side(point, normal, reach, motion);
    }
    const Axis axis = std::abs(normal.x) > std::abs(normal.y) ? Axis::horizontal
                                                              : Axis::vertical;
    if (std::abs(across(normal, axis)) > near_parallel) {
        return std::nullopt;
    }
    return side_of_box(bounds_, point, axis, reach, motion);
}

bool Target::is_crossed(Vec2 from, Vec2 to) const {
    if (!rounded_ && (from.x == to.x || from.y == to.y)) {
        return bounds_.core(to).meets(Bounds{from, from}.joined({to, to}));
    }
    const std::optional<Touch> first = touch(from, to - from);
    return swallows(from) ||
           (first && (1 - first->time) * length(to - from) > tolerance);
}

Few<Exit, 4> Target::exits(Vec2 point) const {
    Few<Exit, 4> exits;
    if (rounded_) {
        const Vec2 out = rounded_->gap(point).normal;
        for (const Vec2 heading : {out, -out, sideways(out), -sideways(out)}) {
            exits.push_back(exit(point, heading));
        }
    } else {
        exits.push_back({{bounds_.low.x, point.y}, {-1, 0}, true});
        exits.push_back({{bounds_.high.x, point.y}, {1, 0}, true});
        exits.push_back({{point.x, bounds_.low.y}, {0, -1}, true});
        exits.push_back({{point.x, bounds_.high.y}, {0, 1}, true});
    }
    return exits;
}

// Go as far as the bounds, which is surely out, and look back.
Exit Target::exit(Vec2 point, Vec2 heading) const {
    double distance = never;
    for (const Axis axis : {Axis::horizontal, Axis::vertical}) {
        if (const double rate = along(heading, axis); rate != 0) {
            const double edge =
                along(rate > 0 ? bounds_.high : bounds_.low, axis);
            distance = std::min(distance, (edge - along(point, axis)) / rate);
        }
    }
    const Vec2 outside = point + heading * distance;
    const std::optional<Touch> back = touch(outside, -heading);
    return {back ? outside - heading * std::min(back->time, distance) : outside,
            heading};
}

} // namespace paddleball::detail
