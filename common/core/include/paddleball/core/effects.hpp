/// @file
/// Sparks, flashes and trails: decoration that never changes a game's rules.
#pragma once

#include <paddleball/core/box.hpp>
#include <paddleball/core/canvas.hpp>
#include <paddleball/core/color.hpp>
#include <paddleball/core/random.hpp>
#include <paddleball/core/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace paddleball {

/// Small shapes that fade away by themselves.
///
/// ```cpp
/// effects.update(dt);                          // in Game::update
/// effects.trail(ball.position, 8);
/// effects.sparks(event.position, pb::palette::sky);
///
/// effects.draw(canvas);                        // in Game::draw
/// ```
///
/// It has random numbers of its own, so adding an effect never changes where
/// the next serve goes. It is a value: a copy carries on in the same way.
/// @ingroup core
class Effects {
public:
    /// The most shapes alive at once. Past this, the oldest make room.
    static constexpr std::size_t capacity = 256;

    /// The same `seed` always throws the same sparks.
    explicit Effects(std::uint64_t seed = 1) : random_(seed) {}

    /// Throws `count` sparks in all directions, for up to half a second.
    void sparks(Vec2 position, Color color = palette::white, int count = 8);

    /// A see-through glow that swells out of `box` for 0.15 seconds.
    void flash(const Box& box, Color color = palette::white);

    /// Leaves a faint copy of a ball behind for an eighth of a second. Call
    /// it in every step, for every ball that is moving.
    void trail(Vec2 position, double radius, Color color = palette::white);

    /// Moves and fades everything by `dt` seconds.
    void update(double dt);

    /// Describes what is alive, as plain circles and rectangles. Call it
    /// before drawing the ball, so that the ball stays on top.
    void draw(Canvas& canvas) const;

private:
    struct Particle {
        Box box;
        Vec2 velocity{};
        double growth = 0; // of each half extent, in units per second
        Color color;
        bool round = false;
        double lifetime = 0;
        double age = 0;
    };

    void add(const Particle& particle);

    std::vector<Particle> particles_; // oldest first
    Random random_;
};

} // namespace paddleball
