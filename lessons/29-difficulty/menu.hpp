#pragma once

#include <paddleball/core.hpp>
#include <paddleball/physics.hpp>

#include <array>

// How well the computer plays.
struct Skill {
    double speed = 0; // units per second
    double error = 0; // units that its aim may be off
};

// Who plays the right paddle.
struct Opponent {
    const char* label;
    pb::Control control;
    Skill skill{};
};

// By paddleball-balance, each level lasts about twice as long as the last.
constexpr std::array opponents{
    Opponent{"Easy", pb::Control::ai, {.speed = 240, .error = 70}},
    Opponent{"Normal", pb::Control::ai, {.speed = 320, .error = 60}},
    Opponent{"Hard", pb::Control::ai, {.speed = 480, .error = 45}},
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
