/// @file
/// Random numbers that are the same on every machine.
#pragma once

#include <cstdint>

namespace paddleball {

/// A small random generator (the SplitMix64 algorithm).
///
/// The standard library's distributions differ from one compiler to the next,
/// so a seed would not replay the same game. This gives the same numbers
/// everywhere, and a copy carries on with the same sequence.
/// @ingroup core
class Random {
public:
    /// The same `seed` always gives the same sequence.
    constexpr explicit Random(std::uint64_t seed = 1) : state_(seed) {}

    /// 64 random bits.
    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// A number from `low` up to `high`, all equally likely.
    constexpr double between(double low, double high) {
        // A double holds 53 bits, so that many make an exact fraction.
        const double fraction = static_cast<double>(next() >> 11) * 0x1p-53;
        return low + (high - low) * fraction;
    }

    /// A whole number from 0 to `count` - 1; `count` must be at least 1.
    constexpr int below(int count) {
        return static_cast<int>(between(0, count));
    }

    /// True with the given probability, from 0 (never) to 1 (always).
    constexpr bool chance(double probability) {
        return between(0, 1) < probability;
    }

private:
    std::uint64_t state_;
};

} // namespace paddleball
