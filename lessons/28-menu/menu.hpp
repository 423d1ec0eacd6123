#pragma once

#include <paddleball/core.hpp>
#include <paddleball/physics.hpp>

#include <array>

// Who plays the right paddle.
struct Opponent {
    const char* label;
    pb::Control control;
};

constexpr std::array opponents{
    Opponent{"One player", pb::Control::ai},
    Opponent{"Two players", pb::Control::input},
};

struct Menu {
    std::size_t selected = 0;

    const Opponent& choice() const { return opponents[selected]; }

    void update(const pb::Input& input) {
        using enum pb::Action;
        const bool up = input.pressed(left_up) || input.pressed(right_up);
        const bool down = input.pressed(left_down) || input.pressed(right_down);
        if (up && selected > 0) {
            --selected;
        } else if (down && selected + 1 < opponents.size()) {
            ++selected;
        }
    }

    void draw(pb::Canvas& canvas) const {
        for (std::size_t i = 0; i < opponents.size(); ++i) {
            canvas.menu_item(opponents[i].label, i == selected);
        }
    }
};
