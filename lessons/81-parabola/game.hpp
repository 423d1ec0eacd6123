#pragma once

#include "beach.hpp"
#include "flight.hpp"

struct Game {
    Ball ball;

    explicit Game(const pb::Setup& setup);
    void update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;
};
