// A scene, with the keys and the pointer wired to it.
#pragma once

#include "budget.hpp"

#include <paddleball/core/input.hpp>
#include <paddleball/scene.hpp>

namespace paddleball::lab {

// Steps, for a run with no window and no --frames.
inline constexpr int default_frames = 600;

std::vector<Entity> colliders_but_paddles(const World& world);

class Player {
public:
    // `steps` is how many it will be asked for, or 0 if nobody knows.
    Player(Scene scene, int steps);

    // The pointer is in the scene's units. Throws std::runtime_error if those
    // steps would take far too many events.
    void step(const Input& input, double dt);
    const Scene& scene() const { return scene_; }

private:
    struct Start {
        Entity ball;
        Vec2 position;
        Vec2 velocity;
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
    std::optional<Entity> mallet_; // It follows the pointer.
    Keys keys_;
    Budget budget_;
};

} // namespace paddleball::lab
