#pragma once

#include "flight.hpp"

constexpr double striking_y = 420; // about where a jump meets the ball

// The x at which the ball will come down to be struck, if nobody is in its way.
// `ball` is a copy, so the real one stays where it is.
inline double landing_spot(Ball ball) {
    for (int ticks = 0; ticks < 600; ++ticks) {
        if (ball.velocity.y >= 0 && ball.position.y >= striking_y) {
            break;
        }
        fly(ball, {});
    }
    return ball.position.x;
}

class Computer {
public:
    explicit Computer(std::uint64_t seed) : random_(seed) {}

    // One tick. It looks ahead only twice a second, so it can be late.
    void play(Player& player, const Ball& ball) {
        if (--ticks_to_look_ <= 0) {
            ticks_to_look_ = 60;
            const double spot = landing_spot(ball);
            goal_ = spot > net_top.x ? spot + random_.between(10, 45) : 600;
        }
        const bool is_near = (ball.position - player.center()).length() < 130;
        player.move(run_to(goal_, player), is_near && ball.velocity.y > 0);
    }

private:
    pb::Random random_;
    int ticks_to_look_ = 0;
    double goal_ = 600; // the x that it is running to
};
