/// @file
/// Everything about playing a game live that is the same on every platform.
#pragma once

#include <paddleball/app/controls.hpp>
#include <paddleball/app/menu_click.hpp>
#include <paddleball/app/options.hpp>
#include <paddleball/app/paddle_drag.hpp>
#include <paddleball/app/painter.hpp>
#include <paddleball/app/session_settings.hpp>
#include <paddleball/app/step_clock.hpp>
#include <paddleball/app/timeline.hpp>

#include <functional>

namespace paddleball {

/// @addtogroup app
/// @{

/// A game being played live, with the lecture controls.
///
/// A back end passes on its events, and for each picture it shows, calls
/// advance() and draws paint(). A session throws nothing of its own, and uses
/// no clock, file or stream.
class Session {
public:
    /// Starts `game`.
    Session(SessionSettings settings, AnyGame game);

    /// The same, from a command line. If `game` was built from
    /// `options.setup()`, keep `options` for as long as this lasts.
    Session(AnyGame game, const Options& options)
        : Session(options.session(), std::move(game)) {}

    /// A key, named as in Bindings, went down, repeated or went up.
    void key(std::string_view name, bool down);

    /// The state of gamepad `index`, counted from 0.
    void gamepad(int index, const Gamepad& pad);

    /// The mouse or a finger moved to `position`, in units; see point_under().
    void point_at(Vec2 position) { controls_.point_at(position); }

    /// A finger that came down at `x` has moved `down` units further down,
    /// which moves a Pong paddle as far. It does nothing while a menu shows.
    void drag(double x, double down);

    /// Says whether the player is using a finger, so that prompts can suit.
    void use_touch(bool touch) { status_.touch = touch; }

    /// Losing the focus pauses the game and lets go of every key. Getting it
    /// back leaves the game paused.
    void focus(bool focused);

    /// Obeys a lecture control, as if its key had been pressed.
    void command(Command command);

    /// Takes the steps that are due after `seconds` more of real time.
    /// @returns The sounds to start now: at most eight, and no two alike.
    Sounds advance(double seconds);

    /// What to show, on a surface filled with surround_color.
    Shapes paint() const;

    /// True after Command::quit, and while the game is at `--frames`.
    bool finished() const { return quit_ || at_last_frame(); }

    /// The game as it is.
    const Playback& now() const { return timeline_.now(); }

    /// Where the lecture controls stand.
    const Status& status() const { return status_; }

    /// If set, is called after each step forward.
    std::function<void(const Playback&)> on_step;

private:
    void step();
    Input live_input();
    bool is_retracing() const;
    void forget_taps();
    bool at_last_frame() const;

    SessionSettings settings_;
    Timeline timeline_;
    StepClock clock_;
    Controls controls_;
    MenuClick menu_click_;
    PaddleDrag paddle_drag_;
    Status status_;
    Sounds sounds_;
    bool focused_ = true;
    bool quit_ = false;
};

/// @}

} // namespace paddleball
