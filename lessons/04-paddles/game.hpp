#pragma once

#include "ball.hpp"
#include "paddle.hpp"

struct Game {
    Ball ball;
    Paddle left{30};
    Paddle right{770};

    explicit Game(const pb::Setup& setup);
    void update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;
};
