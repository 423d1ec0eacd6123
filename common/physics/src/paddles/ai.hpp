// The computer's paddle: which ball it follows, and where it aims.
#pragma once

#include "../court/balls.hpp"

#include <paddleball/core/random.hpp>

namespace paddleball::detail {

// The stroke that the computer makes in this step.
Stroke ai_stroke(const Court& court, const Balls& balls, Random& random,
                 Mover& mover, double dt);

} // namespace paddleball::detail
