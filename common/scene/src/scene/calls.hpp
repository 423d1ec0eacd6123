// The commands that a scene file can give.
#pragma once

#include "scene/script.hpp"

namespace paddleball::detail {

inline std::vector<Call> calls_of_version_1() {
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
             world.paddle_set_ai(a.entity, a.numbers[0], a.numbers[1], a.flag,
                                 a.numbers[2]);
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

inline std::vector<Call> calls_new_in_version_2() {
    return {
        {"ball_set_velocity",
         {"entity", "vx", "vy"},
         [](World& world, const Arguments& a) {
             world.ball_set_velocity(a.entity, {a.numbers[0], a.numbers[1]});
         }},
        {"ball_set_base_speed",
         {"entity", "speed"},
         [](World& world, const Arguments& a) {
             world.ball_set_base_speed(a.entity, a.numbers[0]);
         }},
        {"ball_set_max_speed",
         {"entity", "speed"},
         [](World& world, const Arguments& a) {
             world.ball_set_max_speed(a.entity, a.numbers[0]);
         }},
        {"ball_resize",
         {"entity", "half_width", "half_height"},
         [](World& world, const Arguments& a) {
             world.ball_resize(a.entity, {a.numbers[0], a.numbers[1]});
         }},
        {"ball_set_radius",
         {"entity", "radius"},
         [](World& world, const Arguments& a) {
             world.ball_set_radius(a.entity, a.numbers[0]);
         }},
        {"ball_set_piercing",
         {"entity", "piercing"},
         [](World& world, const Arguments& a) {
             world.ball_set_piercing(a.entity, a.flag);
         }},
        {"ball_set_ignores",
         {"entity", "layers"},
         [](World& world, const Arguments& a) {
             world.ball_set_ignores(a.entity, a.layers);
         }},
        {"ball_ignore_overlaps",
         {"entity"},
         [](World& world, const Arguments& a) {
             world.ball_ignore_overlaps(a.entity);
         }},
        {"paddle_set_speed",
         {"entity", "speed"},
         [](World& world, const Arguments& a) {
             world.paddle_set_speed(a.entity, a.numbers[0]);
         }},
        {"brick_set_hits",
         {"entity", "hits"},
         [](World& world, const Arguments& a) {
             world.brick_set_hits(a.entity, a.hits);
         }},
    };
}

inline std::vector<Call> calls_new_in_version_3() {
    return {
        {"ball_set_gravity",
         {"entity", "x", "y"},
         [](World& world, const Arguments& a) {
             world.ball_set_gravity(a.entity, {a.numbers[0], a.numbers[1]});
         }},
        {"ball_set_drag",
         {"entity", "drag"},
         [](World& world, const Arguments& a) {
             world.ball_set_drag(a.entity, a.numbers[0]);
         }},
        {"ball_set_friction",
         {"entity", "friction"},
         [](World& world, const Arguments& a) {
             world.ball_set_friction(a.entity, a.numbers[0]);
         }},
        {"ball_set_bounciness",
         {"entity", "bounciness"},
         [](World& world, const Arguments& a) {
             world.ball_set_bounciness(a.entity, a.numbers[0]);
         }},
        {"ball_set_mass",
         {"entity", "mass"},
         [](World& world, const Arguments& a) {
             world.ball_set_mass(a.entity, a.numbers[0]);
         }},
        {"collider_set_bounciness",
         {"entity", "bounciness"},
         [](World& world, const Arguments& a) {
             world.collider_set_bounciness(a.entity, a.numbers[0]);
         }},
        {"glide",
         {"entity", "x", "y", "seconds"},
         [](World& world, const Arguments& a) {
             world.glide(a.entity, a.numbers[0], a.numbers[1], a.numbers[2]);
         }},
    };
}

} // namespace paddleball::detail
