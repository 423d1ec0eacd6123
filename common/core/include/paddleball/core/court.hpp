/// @file
/// The size of the court that every lesson plays on.
#pragma once

#include <paddleball/core/vec2.hpp>

namespace paddleball {

/// @addtogroup core
/// @{

/// x runs from 0 at the left to this, whatever the size of the window.
inline constexpr double court_width = 800;

/// y runs from 0 at the top to this.
inline constexpr double court_height = 600;

/// The middle of the court, where Pong serves from.
inline constexpr Vec2 court_center{court_width / 2, court_height / 2};

/// @}

} // namespace paddleball
