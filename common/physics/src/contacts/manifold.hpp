// The contact manifold: every collider that a ball touches at one instant.
#pragma once

#include "contact.hpp"
#include "impact.hpp"

namespace paddleball::detail {

// The contacts are listed oldest collider first.
struct Manifold {
    Vec2 position;            // Of the ball's centre.
    Vec2 motion;              // With which it arrived.
    bool was_sliding = false; // Along a gap, and so not at its velocity.
    Contacts hits;            // What turns or stops it.
    Contacts passes;          // What it flies on into.
    Bodies neighbours; // The solids within a tight gap of it, and some more.
};

// It finds nothing if a slide has ended, or another ball broke the brick first.
Manifold find_manifold(const Court& court, const Flight& flight,
                       const Impact& when, Slice slice);

} // namespace paddleball::detail
