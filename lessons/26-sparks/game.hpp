#pragma once

#include "court.hpp"
#include "sound.hpp"

#include <paddleball/core/effects.hpp>

struct Game {
    pb::World world;
    pb::Entity ball;
    pb::Entity left;
    pb::Entity right;
    int left_score = 0;
    int right_score = 0;
    double serve_timer = 0; // seconds until the next serve; 0 or less in play
    pb::Random random;
    pb::Effects effects;

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;

    void build_court();
    void steer(const pb::Input& input);
    void wait_to_serve(double dt);
    void serve();
    void score_goal(const pb::Event& goal);
    void show(const pb::Event& event);
};
