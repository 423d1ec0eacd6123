#include <paddleball/core/sound.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace paddleball {

namespace {

constexpr double longest = 2;    // seconds
constexpr double attack = 0.003; // seconds; a sudden start would click

bool is_positive(double value) {
    return std::isfinite(value) && value > 0;
}

// The first two terms of a square wave: an arcade tone without the harshness.
double wave(double cycles) {
    const double angle = 2 * std::numbers::pi * cycles;
    return std::sin(angle) + std::sin(3 * angle) / 3;
}

} // namespace

std::vector<std::int16_t> synthesise(const Sound& sound) {
    if (!is_positive(sound.pitch) || !is_positive(sound.duration) ||
        !is_positive(sound.volume) || !is_positive(sound.slide)) {
        return {};
    }
    const double duration = std::min(sound.duration, longest);
    const double peak = std::min(sound.volume, 1.0) * INT16_MAX;

    std::vector<std::int16_t> samples(
        static_cast<std::size_t>(duration * sample_rate));
    double cycles = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = static_cast<double>(i) / sample_rate;
        const double done = time / duration;
        const double loudness = std::min(time / attack, 1.0) * (1 - done);
        samples[i] = static_cast<std::int16_t>(peak * loudness * wave(cycles));
        const double pitch = sound.pitch * std::pow(sound.slide, done);
        cycles += std::min(pitch / sample_rate, 0.5);
    }
    return samples;
}

} // namespace paddleball
