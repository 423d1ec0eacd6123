#pragma once

#include <paddleball/core.hpp>

struct Ball {
    pb::Vec2 position; // of its centre, in units from the top left corner
    pb::Vec2 velocity; // in units per second
    double radius = 8;
};
