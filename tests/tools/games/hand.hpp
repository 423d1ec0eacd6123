// Playing an example game with a pointer, a step at a time.
#pragma once

#include <catch.hpp>

#include <paddleball/core/frame.hpp>

#include <tabletop.hpp>

template <class Game>
struct Hand {
    Game game;
    pb::Input input;
    int sounds = 0;

    explicit Hand(const pb::Setup& setup = {}) : game(setup) {}

    void step(std::optional<pb::Vec2> pointer = {}, bool down = false) {
        input = input.next();
        input.hold(pb::Action::serve, down ? 1 : 0);
        if (pointer) {
            input.point_at(*pointer);
        }
        sounds += static_cast<int>(game.update(input, 1.0 / 60).size());
    }

    void click(pb::Vec2 place) {
        step(place, true);
        step(place);
    }

    void wait(int steps) {
        for (int i = 0; i < steps; ++i) {
            step();
        }
    }

    std::string banner() const {
        pb::Frame frame;
        pb::Canvas canvas(frame);
        game.draw(canvas);
        return frame.first<pb::drawn::Banner>()
            .value_or(pb::drawn::Banner{})
            .title;
    }
};
