// Whether a level can be cleared.
#pragma once

#include <paddleball/level.hpp>

#include <optional>

namespace paddleball::detail {

// The first breakable brick that unbreakable ones keep every ball away from.
std::optional<LevelBrick> first_walled_in(const Level& level);

} // namespace paddleball::detail
