#include "view.hpp"

#include <paddleball/app/shapes.hpp>
#include <paddleball/core/court.hpp>

#include <algorithm>

namespace paddleball::lab {

namespace {

Box both(const Box& a, const Box& b) {
    return box_between(std::min(a.left(), b.left()), std::min(a.top(), b.top()),
                       std::max(a.right(), b.right()),
                       std::max(a.bottom(), b.bottom()));
}

Box travel(const PaddleState& paddle) {
    Box first = paddle.box;
    Box last = paddle.box;
    const bool vertical = paddle.axis == Axis::vertical;
    (vertical ? first.center.y : first.center.x) = paddle.min;
    (vertical ? last.center.y : last.center.x) = paddle.max;
    return both(first, last);
}

} // namespace

View::View(Vec2 center, double width)
    : center_(center), scale_(court_width / width) {}

View View::fitting(const World& world) {
    std::optional<Box> all;
    const auto include = [&](const Box& box) {
        all = both(all.value_or(box), box);
    };
    for (const Entity ball : world.balls()) {
        // A ball in the open needs some room to be seen moving in.
        include({world.position(ball), world.box(ball).half_extents * 4});
    }
    for (const Entity collider : world.colliders()) {
        include(world.box(collider));
    }
    for (const Entity entity : world.paddles()) {
        if (const auto paddle = world.paddle(entity);
            paddle.control != Control::none) {
            include(travel(paddle));
        }
    }
    const Box bounds = all.value_or(Box{});
    const double half_width =
        std::max(bounds.half_extents.x,
                 bounds.half_extents.y * court_width / court_height);
    const double with_margin = 2.04 * half_width;
    return {bounds.center, half_width > 1e-100 ? with_margin : court_width};
}

Vec2 View::place(Vec2 point) const {
    return court_center + (point - center_) * scale_;
}

Vec2 View::point_at(Vec2 place) const {
    return center_ + (place - court_center) / scale_;
}

std::optional<Box> View::place(const Box& box) const {
    const Box whole{place(box.center),
                    {std::max(box.half_extents.x * scale_, 0.5),
                     std::max(box.half_extents.y * scale_, 0.5)}};
    const Box seen =
        box_between(std::max(whole.left(), 0.0), std::max(whole.top(), 0.0),
                    std::min(whole.right(), court_width),
                    std::min(whole.bottom(), court_height));
    if (seen.half_extents.x <= 0 || seen.half_extents.y <= 0) {
        return std::nullopt;
    }
    return seen;
}

} // namespace paddleball::lab
