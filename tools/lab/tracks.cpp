#include "tracks.hpp"

#include <algorithm>

namespace paddleball::lab {

namespace {

constexpr std::size_t most_paths = 8;
constexpr std::size_t most_legs = 120; // For each path.
constexpr std::size_t most_contacts = 12;

// The middle of what two boxes that touch have in common.
Vec2 middle_of_overlap(const Box& a, const Box& b) {
    return {(std::max(a.left(), b.left()) + std::min(a.right(), b.right())) / 2,
            (std::max(a.top(), b.top()) + std::min(a.bottom(), b.bottom())) /
                2};
}

// A paddle has moved on since, so this stays on the ball's own outline.
Vec2 point_of_contact(const Figure& ball, Vec2 normal, const Box& other) {
    if (!ball.is_box()) {
        return ball.center - normal * ball.shape.radius;
    }
    const Vec2 half = ball.shape.half_extents;
    const Vec2 reach{normal.x == 0 ? 0 : std::copysign(half.x, normal.x),
                     normal.y == 0 ? 0 : std::copysign(half.y, normal.y)};
    const Box side{ball.center - reach,
                   {half.x - std::abs(reach.x), half.y - std::abs(reach.y)}};
    const Vec2 near = middle_of_overlap(ball.box(), other);
    return {std::clamp(near.x, side.left(), side.right()),
            std::clamp(near.y, side.top(), side.bottom())};
}

template <class Item>
void keep_last(std::deque<Item>& items, std::size_t count) {
    items.erase(items.begin(), items.end() - std::min(count, items.size()));
}

} // namespace

Tracks::Tracks(const World& world) {
    for (const Entity ball : world.balls()) {
        if (heads_.size() < most_paths) {
            heads_.push_back(
                {ball, world.position(ball), world.ball(ball).speed});
            starts_.push_back(figure_of_ball(world, ball));
        }
    }
    for (const Entity paddle : world.paddles()) {
        starts_.push_back(figure_of_collider(world, paddle));
    }
}

void Tracks::add(const World& world, double dt) {
    for (Head& head : heads_) {
        extend(head, world, dt);
    }
    for (const Event& event : world.events()) {
        const Figure ball{event.position,
                          figure_of_ball(world, event.ball).shape};
        contacts_.push_back(
            {ball, point_of_contact(ball, event.normal, world.box(event.other)),
             event.normal});
    }
    if (++steps_ > most_legs) {
        starts_.clear();
    }
    keep_last(legs_, most_legs * heads_.size());
    keep_last(contacts_, most_contacts);
}

// The path goes by way of each contact, so it never cuts a corner.
void Tracks::extend(Head& head, const World& world, double dt) {
    const BallState ball = world.ball(head.ball);
    const double gained = ball.gravity.length() * dt;
    bool starts_frame = true;
    const auto go_to = [&](Vec2 position, double speed) {
        const double reach = 1.01 * (std::max(head.speed, speed) + gained) * dt;
        if (position != head.position) {
            legs_.push_back({head.position, position, starts_frame,
                             (position - head.position).length() <= reach});
            starts_frame = false;
        }
        head = {head.ball, position, speed};
    };
    for (const Event& event : world.events()) {
        if (event.ball == head.ball) {
            go_to(event.position, event.speed);
        } else if (event.other == head.ball) { // The event is the other's.
            const double apart = ball.radius + world.ball(event.ball).radius;
            go_to(event.position - event.normal * apart,
                  head.speed + 2 * event.impact);
        }
    }
    go_to(ball.position, ball.speed);
}

} // namespace paddleball::lab
