// A scene, with the keys wired to it.
#pragma once

#include <paddleball/core/input.hpp>
#include <paddleball/scene.hpp>

namespace paddleball::lab {

class Player {
public:
    explicit Player(Scene scene);

    void step(const Input& input, double dt);
    const Scene& scene() const { return scene_; }

private:
    struct Start {
        Entity ball;
        Vec2 position;
        Vec2 direction;
    };

    // The input that the keys ask of each kind of paddle.
    struct Keys {
        double left = 0;
        double right = 0;
        double horizontal = 0;

        bool operator==(const Keys&) const = default;
    };

    void steer(const Keys& keys);
    void serve();

    Scene scene_;
    std::vector<Start> starts_;
    Keys keys_;
};

} // namespace paddleball::lab
