#pragma once

#include <paddleball/core/sound.hpp>
#include <paddleball/physics.hpp>

#include <algorithm>

inline pb::Sound sound_of(const pb::Event& event, int rally) {
    if (event.kind == pb::EventKind::goal) {
        return {.pitch = 330, .duration = 0.4, .slide = 0.25};
    }
    // A semitone up for each return, but stop at two octaves or it is shrill.
    const double rise = std::pow(2, std::min(rally, 24) / 12.0);
    const double base = event.kind == pb::EventKind::paddle ? 330 : 165;
    return {.pitch = base * rise};
}
