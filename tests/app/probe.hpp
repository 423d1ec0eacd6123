// A game that shows what it was given, and a session to play it in.
#pragma once

#include <catch.hpp>

#include <paddleball/app/session.hpp>

// The ball's x is the time played, its y is the sum of the left player's
// steering, and its velocity is the pointer. The score counts serves.
struct Probe {
    paddleball::Vec2 position;
    paddleball::Vec2 pointer;
    int serves = 0;

    paddleball::Sounds update(const paddleball::Input& input, double dt) {
        using paddleball::Action;
        position += {dt, input.axis(Action::left_up, Action::left_down)};
        pointer = input.pointer().value_or(paddleball::Vec2{-1, -1});
        serves += input.pressed(Action::serve) ? 1 : 0;
        return paddleball::Sounds(input.pressed(Action::serve) ? 3 : 0);
    }

    void draw(paddleball::Canvas& canvas) const {
        canvas.ball(position, pointer, 8);
        canvas.score(serves, 0);
    }
};

struct Played : paddleball::Session {
    explicit Played(const paddleball::Options& options = {})
        : Session(paddleball::AnyGame(Probe{}), options) {}

    void tap(std::string_view name) {
        key(name, true);
        key(name, false);
    }

    // Shows `count` pictures on a 60 Hz screen.
    void run(int count) {
        for (int i = 0; i < count; ++i) {
            advance(1.0 / 60);
        }
    }

    int number() const { return now().number(); }
    double steered() const { return ball().position.y; }

    paddleball::drawn::Ball ball() const {
        return now().frame().all<paddleball::drawn::Ball>().at(0);
    }

    int serves() const {
        return now().frame().all<paddleball::drawn::Score>().at(0).left;
    }
};
