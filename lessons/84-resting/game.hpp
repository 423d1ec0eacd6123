#pragma once

#include "beach.hpp"
#include "flight.hpp"

struct Game {
    Ball ball;
    double owed = 0; // seconds that have passed, and are still to be played

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;
};
