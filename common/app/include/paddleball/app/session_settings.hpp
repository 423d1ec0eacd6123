/// @file
/// What a Session is started with.
#pragma once

#include <paddleball/app/bindings.hpp>
#include <paddleball/app/press.hpp>

namespace paddleball {

/// @addtogroup app
/// @{

/// Where the lecture controls stand.
struct Status {
    bool paused = false;  ///< Time has stopped.
    int slowdown = 1;     ///< Time runs this many times slower: 1, 4 or 16.
    bool overlay = false; ///< The overlay is showing.
    bool muted = false;   ///< Sounds are dropped.
    bool help = false;    ///< The help is showing, which also stops time.
    bool touch = false;   ///< Prompts speak of fingers, not keys.
};

/// How a game is to be played live.
struct SessionSettings {
    double fps = 60;            ///< Steps per simulated second.
    std::optional<int> frames;  ///< Stop after this many steps.
    std::vector<Press> presses; ///< Held as well as what the players hold.
    Bindings bindings;          ///< What each key does.
    int trail = 1000;           ///< The most dots in the overlay's trail.
    Status status;              ///< How the lecture controls start.

    /// In their frames, these stand in for the mouse.
    std::vector<Pointing> points{};
};

/// @}

} // namespace paddleball
