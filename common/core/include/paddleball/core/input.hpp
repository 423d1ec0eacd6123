/// @file
/// What the players are doing during one step.
#pragma once

#include <paddleball/core/vec2.hpp>

#include <array>
#include <cstddef>
#include <optional>

namespace paddleball {

/// Something a player can ask for. Keys and gamepads are bound to these, so a
/// game never names a key.
/// @ingroup core
enum class Action {
    left_up,    ///< Pong's left paddle up: W.
    left_down,  ///< Pong's left paddle down: S.
    right_up,   ///< Pong's right paddle up: the up arrow.
    right_down, ///< Pong's right paddle down: the down arrow.
    left,       ///< Breakout's paddle left: A or the left arrow.
    right,      ///< Breakout's paddle right: D or the right arrow.
    serve,      ///< Serve or confirm: Space.

    // These share the keys of `left` and `right` between two players.
    left_left,   ///< The left player runs left: A.
    left_right,  ///< The left player runs right: D.
    right_left,  ///< The right player runs left: the left arrow.
    right_right, ///< The right player runs right: the right arrow.
};

/// How many values Action has.
/// @ingroup core
inline constexpr std::size_t action_count = 11;

/// The state of every Action during one step.
///
/// ```cpp
/// double direction = input.axis(pb::Action::left_up, pb::Action::left_down);
/// paddle.center.y += direction * speed * dt;
/// ```
/// @ingroup core
class Input {
public:
    /// True for as long as the action's key is down.
    bool held(Action action) const;

    /// True only in the step in which the key went down.
    bool pressed(Action action) const;

    /// -1 while `negative` is held, 1 for `positive`, and 0 for both or
    /// neither. A gamepad's stick gives the values between.
    double axis(Action negative, Action positive) const;

    /// Where the mouse or finger is on the court, in units. Empty until it
    /// moves, and again once a key or gamepad takes over the steering.
    std::optional<Vec2> pointer() const { return pointer_; }

    /// For back ends: holds `action` with a strength from 0 to 1. Of several
    /// calls in one step, the strongest counts.
    void hold(Action action, double strength = 1);

    /// For back ends: places the pointer, in units.
    void point_at(Vec2 position) { pointer_ = position; }

    /// For back ends: the next step's input. Nothing is held yet, but it
    /// remembers what was, for pressed().
    Input next() const;

private:
    std::array<double, action_count> now_{};
    std::array<double, action_count> before_{};
    std::optional<Vec2> pointer_;
};

} // namespace paddleball
