#include <paddleball/app/options.hpp>

namespace paddleball {

Setup Options::setup() const {
    Setup result = start;
    result.level_file = level_file;
    return result;
}

SessionSettings Options::session() const {
    return {.fps = fps,
            .frames = frames,
            .presses = presses,
            .bindings = bindings,
            .trail = trail,
            .status = {.paused = paused, .overlay = overlay, .muted = mute},
            .points = points};
}

void Options::press(Input& input, int frame) const {
    hold_presses(input, presses, frame);
    place_pointer(input, points, frame);
}

} // namespace paddleball
