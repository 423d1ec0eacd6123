// The commands that a scene file can give.
#pragma once

#include "scene/script.hpp"

#include <string_view>

namespace paddleball::detail {

struct Call {
    std::string_view name;
    // Any that is not entity, holder, mode or predict is a number.
    std::vector<std::string_view> parameters;
    void (*apply)(World&, const Arguments&);
};

inline std::vector<Call> all_calls() {
    return {
        {"ball_serve",
         {"entity", "dir_x", "dir_y"},
         [](World& world, const Arguments& a) {
             world.ball_serve(a.entity, a.numbers[0], a.numbers[1]);
         }},
        {"ball_reset",
         {"entity", "x", "y"},
         [](World& world, const Arguments& a) {
             world.ball_reset(a.entity, a.numbers[0], a.numbers[1]);
         }},
        {"ball_hold",
         {"entity", "holder", "offset_x", "offset_y"},
         [](World& world, const Arguments& a) {
             world.ball_hold(a.entity, a.holder, a.numbers[0], a.numbers[1]);
         }},
        {"ball_set_speed",
         {"entity", "speed"},
         [](World& world, const Arguments& a) {
             world.ball_set_speed(a.entity, a.numbers[0]);
         }},
        {"paddle_set_control",
         {"entity", "mode"},
         [](World& world, const Arguments& a) {
             world.paddle_set_control(a.entity, a.mode);
         }},
        {"paddle_set_input",
         {"entity", "axis"},
         [](World& world, const Arguments& a) {
             world.paddle_set_input(a.entity, a.numbers[0]);
         }},
        {"paddle_set_ai",
         {"entity", "speed", "error", "predict", "reaction"},
         [](World& world, const Arguments& a) {
             world.paddle_set_ai(a.entity, a.numbers[0], a.numbers[1],
                                 a.predict, a.numbers[2]);
         }},
        {"paddle_resize",
         {"entity", "half_length", "min", "max"},
         [](World& world, const Arguments& a) {
             world.paddle_resize(a.entity, a.numbers[0], a.numbers[1],
                                 a.numbers[2]);
         }},
        {"bricks_reset",
         {},
         [](World& world, const Arguments&) { world.bricks_reset(); }},
    };
}

} // namespace paddleball::detail
