// A Breakout player that sees only what is drawn and uses only the keys.
#pragma once

#include "view.hpp"

inline namespace paddleball_checks {

namespace breakout {

class Autopilot {
public:
    explicit Autopilot(const pb::Options& options);
    explicit Autopilot(Playing game); // takes over a game that has begun

    const View& now() const { return now_; }
    const View& before() const { return before_; }
    Playing& game() { return game_; }

    // While no ball is near, it goes to meet pickups with this name.
    void chase(std::string_view name) { wanted_ = name; }

    const View& step();

    // Plays until test(frame before, frame) holds. False if `seconds` pass or
    // the game ends first.
    template <class Test>
    bool play_until(double seconds, Test test) {
        const double end = now_.time + seconds;
        while (now_.time < end && !now_.balls.empty()) {
            step();
            if (test(before_, now_)) {
                return true;
            }
        }
        return false;
    }

    // Plays until more bricks appear or a banner does, and fails if neither.
    void clear_wall();

    // The name of the pickup that the last step caught, or nothing.
    std::string caught() const;

private:
    double target() const;
    double aim(const pb::drawn::Ball& ball, double x) const;

    Playing game_;
    View before_;
    View now_;
    std::string wanted_;
};

} // namespace breakout

} // namespace paddleball_checks
