// Plays the game under test and keeps what it drew.
#pragma once

#include "run.hpp"

#include <paddleball/app.hpp>
#include <paddleball/app/options.hpp>

#include <string>
#include <vector>

inline namespace paddleball_checks {

// The game under test, being played one step at a time. For long games, and
// for checks that choose their keys as they watch.
class Playing {
public:
    explicit Playing(const pb::Options& options);
    explicit Playing(std::string_view flags);
    Playing(const Playing&) = default;
    Playing(Playing&& other) noexcept;
    Playing& operator=(const Playing&) = default;
    ~Playing();

    // One step, with the flags' presses and whatever `input` holds besides.
    const Moment& step(const pb::Input& input = {});
    const Moment& now() const { return run_.now; }

private:
    void draw();

    pb::Options options_;
    pb::AnyGame game_;
    pb::Input input_;
    Run run_;
};

// One key held, for Playing::step.
pb::Input holding(pb::Action action);

// Every frame of one run: [0] is the start and [n] follows step n.
using Replay = std::vector<Moment>;

// Plays a whole run, given as a lesson's flags. `--frames` defaults to 600.
Replay play(std::string_view flags);
Replay play(const pb::Options& options);

// The first moment for which `test` holds, or null.
template <class Test>
const Moment* first_moment(const Replay& replay, Test test) {
    for (const Moment& moment : replay) {
        if (test(moment)) {
            return &moment;
        }
    }
    return nullptr;
}

// The flags of each `--run`, which stage a recorded flaw.
std::vector<std::string>& given_runs();

// For the harness itself.
void set_game(pb::GameFactory make, pb::Features features);
void forget_latest();
const Run& latest_run();

// What would replay the latest run, up to now.
inline std::string latest_flags() {
    return latest_run().flags();
}

inline int latest_steps() {
    return latest_run().now.number;
}

} // namespace paddleball_checks
