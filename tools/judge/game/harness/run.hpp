// One game that the checks played, kept so that it can be played again.
#pragma once

#include "moment.hpp"

#include <paddleball/app/options.hpp>

#include <string>

inline namespace paddleball_checks {

struct Run {
    pb::Options options; // with every key and pointer that a check added
    Moment now;

    // Each adds to the options, for the step that led to `now`.
    void hold(pb::Action action);
    void point_at(pb::Vec2 position);

    // `--frames` is left out, so that the window stays open to be watched.
    std::string flags() const;
};

// The numbers in a frame, leaving out its colours and words.
std::vector<double> numbers_in(const pb::Frame& frame);

// The same for two frames only if those numbers are. Empty if nothing is drawn.
std::string digest_of(const pb::Frame& frame);

} // namespace paddleball_checks
