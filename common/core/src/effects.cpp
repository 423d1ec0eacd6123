#include <paddleball/core/effects.hpp>

#include <algorithm>

namespace paddleball {
namespace {

constexpr double spark_size = 2;
constexpr double spark_speed = 260;
constexpr double spark_lifetime = 0.5;

constexpr double flash_growth = 70;
constexpr double flash_opacity = 0.6;
constexpr double flash_lifetime = 0.15;

constexpr double trail_opacity = 0.3;
constexpr double trail_lifetime = 0.125;

// Trying again avoids sine and cosine, which differ between compilers.
Vec2 point_in_unit_circle(Random& random) {
    while (true) {
        const Vec2 point{random.between(-1, 1), random.between(-1, 1)};
        if (point.length() <= 1) {
            return point;
        }
    }
}

} // namespace

void Effects::sparks(Vec2 position, Color color, int count) {
    for (int i = 0; i < std::min(count, static_cast<int>(capacity)); ++i) {
        add({.box = {position, {spark_size, spark_size}},
             .velocity = point_in_unit_circle(random_) * spark_speed,
             .color = color,
             .lifetime = spark_lifetime * random_.between(0.5, 1)});
    }
}

void Effects::flash(const Box& box, Color color) {
    add({.box = box,
         .growth = flash_growth,
         .color = color.faded(flash_opacity),
         .lifetime = flash_lifetime});
}

void Effects::trail(Vec2 position, double radius, Color color) {
    add({.box = {position, {radius, radius}},
         .growth = -radius / 2 / trail_lifetime,
         .color = color.faded(trail_opacity),
         .round = true,
         .lifetime = trail_lifetime});
}

void Effects::update(double dt) {
    for (Particle& particle : particles_) {
        particle.box.center += particle.velocity * dt;
        particle.box.half_extents += Vec2{1, 1} * particle.growth * dt;
        particle.age += dt;
    }
    std::erase_if(particles_, [](const Particle& particle) {
        return particle.age >= particle.lifetime;
    });
}

void Effects::draw(Canvas& canvas) const {
    for (const Particle& particle : particles_) {
        const Box& box = particle.box;
        const Color color =
            particle.color.faded(1 - particle.age / particle.lifetime);
        if (particle.round) {
            canvas.circle(box.center, box.half_extents.x, color);
        } else {
            canvas.rectangle(box, color);
        }
    }
}

void Effects::add(const Particle& particle) {
    if (particles_.size() == capacity) {
        particles_.erase(particles_.begin());
    }
    particles_.push_back(particle);
}

} // namespace paddleball
