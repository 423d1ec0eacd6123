// A scene as a Game, so that it gets the lessons' window and controls.
#pragma once

#include "player.hpp"
#include "tracks.hpp"

namespace paddleball::lab {

class Lab {
public:
    // With `aims`, it also draws where each ball is about to go.
    Lab(Player player, const View& view, bool aims);

    void update(const Input& input, double dt);
    void draw(Canvas& canvas) const;

private:
    struct Goal {
        Entity entity;
        int balls = 0; // How many have stopped there.
    };

    void draw_colliders(Canvas& canvas) const;
    void draw_balls(Canvas& canvas) const;
    void draw_aiming_lines(Canvas& canvas) const;
    void draw_forces(Canvas& canvas) const;
    void draw_counters(Canvas& canvas) const;

    Player player_;
    View view_;
    bool aims_;
    Tracks tracks_;
    std::vector<Goal> goals_;
    double points_ = 0; // A brick's can be as large as an int holds.
};

} // namespace paddleball::lab
