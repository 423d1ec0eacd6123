// What counts as play, as against looks.
#pragma once

#include <paddleball/core.hpp>
#include <paddleball/core/frame.hpp>

#include <cmath>
#include <functional>

namespace spectator {

// Numbers count to the nearest thousandth. Mixing makes their order matter.
inline std::uint64_t mix(std::initializer_list<double> numbers) {
    std::uint64_t bits = 0;
    for (const double number : numbers) {
        bits = pb::Random(bits + std::llround(number * 1000)).next();
    }
    return bits;
}

inline std::uint64_t mix(const pb::Box& box, double a = 0, double b = 0) {
    return mix({box.center.x, box.center.y, box.half_extents.x,
                box.half_extents.y, a, b});
}

inline std::uint64_t mix(const std::string& words, std::uint64_t more = 0) {
    return pb::Random(std::hash<std::string>{}(words) + more).next();
}

// Colours, the net, plain shapes, small print and sounds are left out.
struct Digest {
    std::uint64_t operator()(const pb::drawn::Ball& ball) const {
        return mix({ball.position, ball.velocity}, ball.radius);
    }
    std::uint64_t operator()(const pb::drawn::Paddle& paddle) const {
        return mix(paddle.box);
    }
    std::uint64_t operator()(const pb::drawn::Brick& brick) const {
        return mix(brick.box, brick.hits_left, brick.hits);
    }
    std::uint64_t operator()(const pb::drawn::Wall& wall) const {
        return mix(wall.box, -1);
    }
    std::uint64_t operator()(const pb::drawn::Pickup& pickup) const {
        return mix(pickup.name, mix(pickup.box));
    }
    std::uint64_t operator()(const pb::drawn::Score& score) const {
        return mix({1.0 * score.left, 1.0 * score.right});
    }
    std::uint64_t operator()(const pb::drawn::Counter& counter) const {
        return mix(counter.name, counter.value);
    }
    std::uint64_t operator()(const pb::drawn::Banner& banner) const {
        return mix(banner.title);
    }
    std::uint64_t operator()(const pb::drawn::MenuItem& item) const {
        return mix(item.label, item.selected ? 1 : 0);
    }
    std::uint64_t operator()(const pb::drawn::Circle& circle) const {
        // One of this size is a player of volleyball.
        return circle.radius == 40 ? mix({circle.center, {40, 40}}) : 0;
    }
    template <class Decoration>
    std::uint64_t operator()(const Decoration& /*unused*/) const {
        return 0;
    }
};

// One number for a frame's play, whatever order it was drawn in.
inline std::uint64_t play_of(const pb::Frame& frame) {
    std::uint64_t sum = 0;
    for (const pb::drawn::Item& item : frame.items) {
        sum += std::visit(Digest{}, item);
    }
    return sum;
}

} // namespace spectator
