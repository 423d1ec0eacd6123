// The one thing that a test does to a World behind its interface.
#pragma once

#include "../../common/physics/src/step/state.hpp"

#include <paddleball/physics/world.hpp>

struct paddleball::detail::Internals {
    static void remember_nothing(World& world) {
        world.state().forecasts.remember_nothing();
    }
};
