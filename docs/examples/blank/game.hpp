// Keep the ball up, and send it through the ring. All of it is yours to change.
#pragma once

#include <paddleball/core.hpp>
#include <paddleball/core/effects.hpp>
#include <paddleball/core/sound.hpp>
#include <paddleball/physics.hpp>

// Whatever changes in play belongs in here, so that Back and Restart work.
struct Game {
    pb::World world;
    pb::Random random;
    pb::Effects effects;
    pb::Entity ball;
    pb::Entity bat;
    pb::Entity ring;
    int score = 0;

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;

    void move_bat(const pb::Input& input, double dt);
    pb::Sound react_to(const pb::Event& event);
};
