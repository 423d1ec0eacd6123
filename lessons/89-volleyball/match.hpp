#pragma once

#include "player.hpp"

struct Match {
    bool is_on = false;
    int blue = 0; // points
    int orange = 0;
    int ticks_down = 0; // since the ball went out of reach
    Ball serve{{200, 200}, {0, 0}};

    // One tick. True if it has just awarded a point.
    bool referee(Ball& ball) {
        ticks_down += ticks_down > 0 || ball.position.y > standing_y ? 1 : 0;
        if (ticks_down == 1) {
            const bool is_blues = ball.position.x > net_top.x;
            ++(is_blues ? blue : orange);
            serve.position.x = is_blues ? 200 : 600;
        } else if (ticks_down > 180) {
            ticks_down = 0;
            ball = serve;
            is_on = std::max(blue, orange) < 7;
        }
        return ticks_down == 1;
    }
};
