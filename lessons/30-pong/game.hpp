#pragma once

#include "court.hpp"
#include "menu.hpp"
#include "result.hpp"
#include "sound.hpp"

#include <paddleball/core/effects.hpp>

constexpr int winning_score = 11;

enum class Screen { title, play, result };

struct Game {
    Screen screen = Screen::title;
    Menu menu;
    pb::World world;
    pb::Entity ball;
    pb::Entity left;
    pb::Entity right;
    int left_score = 0;
    int right_score = 0;
    double serve_timer = 0; // seconds until the next serve; 0 or less in play
    pb::Random random;
    pb::Effects effects;
    Result result; // of the last match

    explicit Game(const pb::Setup& setup);
    pb::Sounds update(const pb::Input& input, double dt);
    void draw(pb::Canvas& canvas) const;

    void build_court();
    void start_demo();
    void start_match();
    void steer(const pb::Input& input);
    void wait_to_serve(double dt);
    void next_point();
    void serve();
    void score_goal(const pb::Event& goal);
    void show(const pb::Event& event);
    void draw_message(pb::Canvas& canvas) const;
};
