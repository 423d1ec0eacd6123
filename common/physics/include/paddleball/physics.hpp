/// @file
/// The whole physics library.
#pragma once

/// @defgroup physics Physics
/// Balls that never tunnel, paddles, goals and bricks. Start at
/// paddleball::World. The rules it is made of are also here as plain
/// functions: paddleball::sweep, paddleball::deflect and paddleball::predict.

#include <paddleball/physics/components.hpp>
#include <paddleball/physics/deflect.hpp>
#include <paddleball/physics/entity.hpp>
#include <paddleball/physics/event.hpp>
#include <paddleball/physics/predict.hpp>
#include <paddleball/physics/states.hpp>
#include <paddleball/physics/sweep.hpp>
#include <paddleball/physics/world.hpp>
