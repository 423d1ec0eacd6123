// A paddle's face aims a ball, where anything else is only a mirror.
#pragma once

#include "../contacts/contact.hpp"

namespace paddleball::detail {

// A `hit` on a paddle, marked as `aims` if it is on a face. The ball arrived
// with `motion`.
Contact with_paddle_face(const Court& court, Contact hit, Vec2 motion);

// The direction in which the paddles' faces send the ball, if it is on any.
std::optional<Vec2> aim(const Court& court, const Flight& flight,
                        const Contacts& hits);

} // namespace paddleball::detail
