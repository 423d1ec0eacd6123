// Plays a game without knowing its rules.
#pragma once

#include <checks.hpp>
#include <results.hpp>

inline namespace paddleball_checks {

// A player who presses and points at random, and often serves. One with an even
// seed has a pointer, which would keep some games from reading the keys.
inline pb::Options random_play(std::uint64_t seed, double fps, double seconds) {
    pb::Options options;
    options.start.seed = seed;
    options.fps = fps;
    options.frames = static_cast<int>(seconds * fps);
    pb::Random random(seed);
    for (int first = 2; first < *options.frames;) {
        const int last = first + static_cast<int>(random.between(0.2, 1) * fps);
        const auto action = static_cast<pb::Action>(
            random.below(static_cast<int>(pb::action_count)));
        if (seed % 2 == 0) {
            const pb::Vec2 at{1.0 * random.below(801), 1.0 * random.below(601)};
            options.points.push_back({at, first, last});
        } else {
            options.presses.push_back({action, first, last - 1});
        }
        if (first == 2 || random.chance(0.5)) {
            options.presses.push_back({pb::Action::serve, last - 1, last - 1});
        }
        first = last + 1;
    }
    return options;
}

// Short games come first, so that what they find takes few flags to show.
inline std::vector<pb::Options> random_games() {
    return {random_play(1, 60, 5),  random_play(2, 60, 5),
            random_play(3, 10, 10), random_play(4, 144, 4),
            random_play(5, 30, 60), random_play(6, 30, 60)};
}

inline pb::Options fired_from(pb::Vec2 from, pb::Vec2 velocity, double fps,
                              int frames) {
    const auto whole = [](pb::Vec2 v) {
        return pb::Vec2{std::round(v.x) + 0.0, std::round(v.y) + 0.0};
    };
    pb::Options options;
    options.start = {.ball_position = whole(from),
                     .ball_velocity = whole(velocity),
                     .staged = true};
    options.fps = fps;
    options.frames = frames;
    return options;
}

// Of the latest game, up to its latest frame. The check still passes.
inline void remark(std::string_view what, std::string_view advice) {
    Run run = latest_run();
    const auto is_later = [&](const auto& held) {
        return held.first > run.now.number;
    };
    std::erase_if(run.options.presses, is_later);
    std::erase_if(run.options.points, is_later);
    note_remark(what, advice, run);
}

// The number of the latest game's latest frame, to say.
inline double this_frame() {
    return latest_steps();
}

} // namespace paddleball_checks
