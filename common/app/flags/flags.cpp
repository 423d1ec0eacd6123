#include <paddleball/app/flags.hpp>

#include "flag_values.hpp"

namespace paddleball {

std::vector<Flag> shared_flags(Options& options, Features features) {
    const auto with = [&options](bool (*read)(std::string_view, Options&)) {
        return [&options, read](std::string_view text) {
            return read(text, options);
        };
    };
    const auto turn_on = [](bool& setting) {
        return [&setting](std::string_view) { return setting = true; };
    };

    std::vector<Flag> flags{
        {"--fps", "F", "Steps per simulated second (60)",
         "a number from 0.001 to 1000000", with(read_fps)},
        {"--seed", "S", "The same seed and input give the same game (1)",
         "a whole number from 0 to 18446744073709551615", with(read_seed)},
        {"--ball", "X,Y,VX,VY", "Start in play with the ball here",
         "four numbers, X,Y,VX,VY, such as 400,300,-300,0", with(read_ball)},
        {"--press", "ACTION[@FIRST-LAST]",
         "Hold an action, always or in these frames",
         "left-up, left-down, right-up, right-down, left, right, serve, "
         "left-left, left-right, right-left or right-right, "
         "with any frames counted from 1, as in serve@10-20",
         with(read_press)},
        {"--point", "X,Y[@FIRST-LAST]",
         "Put the pointer here, always or in these frames",
         "two numbers within 10000, with any frames counted from 1, as in "
         "400,300@10-20",
         with(read_point)},
        {"--frames", "N", "Stop after N steps",
         "a whole number from 0 to 2147483647", with(read_frames)},
        {"--headless", "", "No window or sound; 600 steps unless --frames", "",
         turn_on(options.headless)},
        {"--trace", "", "Print a row of CSV after each step", "",
         turn_on(options.trace)},
        {"--columns", "NAME,...", "Trace only these columns",
         "names from the trace's header, such as frame,x,y",
         with(read_columns)},
        {"--rows", "FRAME,...", "Trace only these frames, as in 1,10-20,last",
         "frames counted from 1, as in 1,10-20,last", with(read_rows)},
        {"--picture", "FILE.svg", "Draw the last frame and the ball's trail",
         "a file name that ends in .svg", with(read_picture)},
        {"--zoom", "X,Y,WIDTH", "Crop the picture to this width around X,Y",
         "X,Y,WIDTH, each within 10000 and the width at least 10",
         with(read_zoom)},
        {"--trail", "N", "Show only the trail's last N dots (1000)",
         "a whole number from 0 to 1000", with(read_trail)},
        {"--overlay", "", "Show velocities and collision boxes", "",
         turn_on(options.overlay)},
        {"--paused", "", "Open the window paused", "", turn_on(options.paused)},
        {"--bind", "ACTION=KEY", "Give a key a new job, as in left-up=z",
         "an action and a key from docs/flags-and-keys.md, as in left-up=z",
         with(read_bind)},
        {"--mute", "", "Play no sound", "", turn_on(options.mute)},
    };
    if (features.levels) {
        flags.push_back({"--level", "FILE", "Play this level file",
                         "a file name", with(read_level)});
    }
    return flags;
}

} // namespace paddleball
