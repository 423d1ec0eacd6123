/// @file
/// Sounds, described by a few numbers rather than stored in files.
#pragma once

#include <cstdint>
#include <vector>

namespace paddleball {

/// @addtogroup core
/// @{

/// One beep.
struct Sound {
    double pitch = 440;     ///< Hertz; doubling it goes up an octave.
    double duration = 0.06; ///< Seconds.
    double volume = 0.5;    ///< From 0 to 1.
    double slide = 1;       ///< The last pitch over the first; 0.5 falls.

    /// Exact equality of every field.
    bool operator==(const Sound&) const = default;
};

/// What a game's `update` hands back: the sounds to start now.
using Sounds = std::vector<Sound>;

/// Samples per second in what synthesise() makes.
inline constexpr int sample_rate = 44100;

/// The sound as mono 16-bit samples, at most two seconds of them. A sound
/// with a field that is not a positive number gives none.
std::vector<std::int16_t> synthesise(const Sound& sound);

/// @}

} // namespace paddleball
