#pragma once

#include "bricks.hpp"

#include <paddleball/core/effects.hpp>
#include <paddleball/core/sound.hpp>

#include <algorithm>
#include <cmath>

// The pitch so many semitones above 330 hertz. Twelve of them double it.
inline double note(int semitones) {
    return 330 * std::pow(2, semitones / 12.0);
}

// The paddle's note climbs through a rally, and a brick's with its worth.
inline pb::Sound sound_of(const pb::Event& event, int rally) {
    switch (event.kind) {
    case pb::EventKind::paddle:
        return {.pitch = note(std::min(rally, 24) - 12)};
    case pb::EventKind::brick:
        return {.pitch = note(5 + 2 * event.points), .volume = 0.35};
    case pb::EventKind::goal:
        return {.pitch = note(0), .duration = 0.4, .slide = 0.25};
    default:
        return {.pitch = note(-12), .duration = 0.03, .volume = 0.25};
    }
}

inline void show(pb::Effects& effects, const pb::World& world,
                 const pb::Event& event) {
    if (event.kind == pb::EventKind::brick) {
        const pb::BrickState brick = world.brick(event.other);
        effects.flash(brick.box, color_of(brick));
        effects.sparks(event.position, color_of(brick));
    } else if (event.kind == pb::EventKind::paddle) {
        effects.flash(world.box(event.other), pb::palette::sky);
    } else if (event.kind == pb::EventKind::goal) {
        effects.sparks(event.position, pb::palette::white, 24);
    }
}
