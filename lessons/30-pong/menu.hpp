#pragma once

#include <paddleball/core.hpp>
#include <paddleball/physics.hpp>

#include <array>

// How well the computer plays.
struct Skill {
    double speed = 0;    // units per second
    double error = 0;    // units that its aim may be off
    double reaction = 0; // seconds before it moves
};

// Who plays the right paddle.
struct Opponent {
    const char* label;
    pb::Control control;
    Skill skill{};
};

// Measured with paddleball-balance. Measure again if you change the game.
constexpr std::array opponents{
    Opponent{"Easy", pb::Control::ai, {240, 75, 0.35}},
    Opponent{"Normal", pb::Control::ai, {320, 60, 0.25}},
    Opponent{"Hard", pb::Control::ai, {400, 45, 0.2}},
    Opponent{"Two players", pb::Control::input},
};

struct Menu {
    std::size_t selected = 1; // Normal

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
