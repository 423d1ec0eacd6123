/// @file
/// From keys, gamepads and the mouse to one step's Input.
#pragma once

#include <paddleball/app/bindings.hpp>

namespace paddleball {

/// @addtogroup app
/// @{

/// One gamepad at one moment. As built, it is at rest or unplugged.
struct Gamepad {
    Vec2 stick;           ///< Each part from -1 to 1; y points down.
    unsigned buttons = 0; ///< The lowest bit is button 1.
};

/// A stick at rest wanders, so a tilt below this counts as none.
inline constexpr double dead_zone = 0.2;

/// Remembers what the players do between one step and the next.
class Controls {
public:
    /// Starts with nothing held.
    explicit Controls(const Bindings& bindings);

    /// A key went down or up. Down again, with no up, is the key repeating,
    /// which only Command::step and Command::back heed.
    /// @returns The command that this asks for, if any.
    std::optional<Command> key(std::string_view name, bool down);

    /// The state of gamepad `index`, counted from 0.
    /// @returns The commands that this asks for.
    std::vector<Command> gamepad(int index, const Gamepad& pad);

    /// The mouse or a finger moved to `position`, in units.
    void point_at(Vec2 position) { place_ = pointer_ = position; }

    /// Where that was, even if a key or stick has steered since.
    std::optional<Vec2> place() const { return place_; }

    /// Holds on `input` what is down now, and whatever was tapped since the
    /// last call, however briefly.
    void fill(Input& input);

    /// Forgets the taps that fill() has not passed on.
    void forget_taps() { tapped_ = {}; }

    /// Lets go of everything.
    void release_all();

    /// Counts all that has been done so far as old, and forgets the taps.
    void settle();

    /// True if an action has been pressed since settle(), and the next fill()
    /// would show it.
    bool has_new_press() const;

    /// The pointer, if it has moved since settle().
    std::optional<Vec2> new_pointer() const;

private:
    struct Key {
        Binding binding;
        double strength = 0;
        double settled = 0; // Its least strength since settle().
    };

    std::optional<Command> set(std::string_view name, double strength,
                               bool may_repeat);
    std::optional<Command> set(Key& key, double strength, bool may_repeat);
    double strength_of(Action action) const;
    bool is_held(Action action) const;

    std::vector<Key> keys_;
    std::array<bool, action_count> tapped_{};
    Input last_;
    std::optional<Vec2> place_;
    std::optional<Vec2> pointer_; // That place, while it does the steering.
    std::optional<Vec2> settled_pointer_;
};

/// @}

} // namespace paddleball
