// Playing sounds through SFML.
#pragma once

#include <paddleball/core/sound.hpp>

#include <memory>

namespace paddleball {

// Opens the audio device at the first sound, so a silent game never does.
// With no device it says so once, and plays nothing.
class Speaker {
public:
    Speaker();
    ~Speaker();

    void play(const Sounds& sounds);

private:
    struct Voice;

    bool open();

    std::vector<std::unique_ptr<Voice>> voices_; // the oldest first
    bool failed_ = false;
};

} // namespace paddleball
