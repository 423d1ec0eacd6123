// What the checks of the AI share.
#pragma once

#include "pong.hpp"

inline namespace paddleball_checks {

inline double ai_y(const Moment& moment) {
    return moment.paddle(Side::right).center.y;
}

// A slow, level ball that gives the AI two seconds to settle.
inline Replay level_ball(double y, std::uint64_t seed = 1, int fps = 60) {
    return shoot({{480, y}, {100, 0}, 2 * fps, 1.0 * fps, seed});
}

} // namespace paddleball_checks
