/// @file
/// The flags that every lesson takes.
#pragma once

#include <paddleball/app/bindings.hpp>
#include <paddleball/app/features.hpp>
#include <paddleball/app/press.hpp>
#include <paddleball/app/session_settings.hpp>
#include <paddleball/app/trace.hpp>
#include <paddleball/app/usage_error.hpp>
#include <paddleball/core/input.hpp>
#include <paddleball/core/setup.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace paddleball {

/// @addtogroup app
/// @{

/// `--zoom`: the part of the court that a picture shows. It is three quarters
/// as high as it is wide.
struct Zoom {
    Vec2 center;      ///< The middle of the picture, in units.
    double width = 0; ///< Units.
};

/// What the command line asked for.
struct Options {
    Setup start;                ///< `--seed` and `--ball`; read it by setup().
    double fps = 60;            ///< Steps per simulated second.
    std::vector<Press> presses; ///< Every `--press`.
    std::optional<int> frames;  ///< Stop after this many steps.
    std::string level_file;     ///< `--level`, or empty.
    bool headless = false;      ///< No window, no sound and no waiting.
    bool trace = false;         ///< Print a row of CSV after each step.
    bool mute = false;          ///< Play no sound.
    std::string picture;        ///< The SVG file to write, or empty.
    std::optional<Zoom> zoom;   ///< Crops the picture.
    int trail = 1000;           ///< The most dots in the ball's trail.
    bool paused = false;        ///< Wait before the first step.
    bool overlay = false;       ///< Start with the overlay on.
    Bindings bindings;          ///< What each key does, after any `--bind`.

    /// The answer to `--help` or `--version`, to print instead of playing.
    std::string reply;

    TraceChoice traced; ///< `--columns` and `--rows`.

    std::vector<Pointing> points{}; ///< Every `--point`.

    /// What to build the game from. It refers to these options' level_file.
    Setup setup() const;

    /// The part of these that a Session needs.
    SessionSettings session() const;

    /// Gives `input` whatever `--press` and `--point` ask for in `frame`.
    void press(Input& input, int frame) const;
};

/// Reads the flags, given without the program's name.
/// @throws UsageError
Options parse_options(const std::vector<std::string>& words,
                      Features features = {});

/// @}

} // namespace paddleball
