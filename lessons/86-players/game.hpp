#pragma once

#include "beach.hpp"
#include "flight.hpp"
#include "player.hpp"

struct Game {
    Ball ball;
    Player blue{200};
    Player orange{600};
    double owed = 0; // seconds that have passed, and are still to be played

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;
    void move_players(const pb::Input& input);
};
