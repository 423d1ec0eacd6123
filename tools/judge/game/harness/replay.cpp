#include "replay.hpp"

#include "expect.hpp"
#include "leftovers.hpp"
#include "results.hpp"

#include <paddleball/app/trace.hpp>

#include <iterator>
#include <sstream>

namespace {

pb::GameFactory make_game = nullptr;
pb::Features game_features;

// The latest run, with every key that was held, so that it can be replayed.
pb::Options latest;
int steps = 0;

pb::Options parse(std::string_view flags) {
    std::istringstream stream{std::string(flags)};
    try {
        return pb::parse_options(
            {std::istream_iterator<std::string>(stream), {}}, game_features);
    } catch (const pb::UsageError& error) {
        fail(say("The game should take the flags ", flags, "."), error.what());
    }
}

template <class Call>
auto guarded(Call call) {
    try {
        leave_it_on_the_stack();
        return call();
    } catch (const std::exception& error) {
        fail("The game should not throw an exception.",
             say("It threw: ", error.what()));
    }
}

pb::AnyGame start(const pb::Options& options) {
    latest = options;
    steps = 0;
    // If the game crashes or hangs, this is all that our caller has to go on.
    note_run(latest_flags());
    return guarded([&] { return make_game(options.setup()); });
}

void record(pb::Action action, int frame) {
    for (auto p = latest.presses.rbegin(); p != latest.presses.rend(); ++p) {
        if (p->action == action && p->last == frame - 1) {
            p->last = frame;
            return;
        }
        if (p - latest.presses.rbegin() > static_cast<int>(pb::action_count)) {
            break;
        }
    }
    latest.presses.push_back({action, frame, frame});
}

} // namespace

Playing::Playing(const pb::Options& options)
    : options_(options), game_(start(options_)) {
    draw();
}

Playing::Playing(std::string_view flags) : Playing(parse(flags)) {}

const Moment& Playing::step(const pb::Input& input) {
    steps = ++now_.number;
    now_.time = now_.number / options_.fps;
    input_ = input_.next();
    options_.press(input_, now_.number);
    for (std::size_t i = 0; i < pb::action_count; ++i) {
        const auto action = static_cast<pb::Action>(i);
        if (input.held(action)) {
            input_.hold(action);
            record(action, now_.number);
        }
    }
    if (const auto pointer = input.pointer()) {
        input_.point_at(*pointer);
    }
    now_.sounds =
        guarded([&] { return game_.update(input_, 1 / options_.fps); });
    draw();
    return now_;
}

void Playing::draw() {
    now_.frame.items.clear();
    pb::Canvas canvas(now_.frame);
    guarded([&] { game_.draw(canvas); });
}

pb::Input holding(pb::Action action) {
    pb::Input input;
    input.hold(action);
    return input;
}

Replay play(std::string_view flags) {
    return play(parse(flags));
}

Replay play(const pb::Options& options) {
    const int frames = options.frames.value_or(600);
    Playing playing(options);
    Replay replay;
    replay.reserve(frames + 1);
    replay.push_back(playing.now());
    for (int i = 0; i < frames; ++i) {
        replay.push_back(playing.step());
    }
    return replay;
}

std::vector<std::string>& given_runs() {
    static std::vector<std::string> runs;
    return runs;
}

void set_game(pb::GameFactory make, pb::Features features) {
    make_game = make;
    game_features = features;
}

void forget_latest() {
    latest = {};
    steps = 0;
}

int latest_steps() {
    return steps;
}

// `--frames` is left out, so that the window stays open to be watched.
std::string latest_flags() {
    const pb::Options defaults;
    const pb::Setup& setup = latest.start;
    std::string flags;
    if (latest.fps != defaults.fps) {
        flags += " --fps " + pb::exact_text(latest.fps);
    }
    if (setup.seed != defaults.start.seed) {
        flags += " --seed " + std::to_string(setup.seed);
    }
    if (setup.staged) {
        flags += " --ball " + pb::exact_text(setup.ball_position.x);
        for (const double number :
             {setup.ball_position.y, setup.ball_velocity.x,
              setup.ball_velocity.y}) {
            flags += ',' + pb::exact_text(number);
        }
    }
    if (!latest.level_file.empty()) {
        flags += " --level \"" + latest.level_file + '"';
    }
    for (const pb::Press& press : latest.presses) {
        flags += say(" --press ", pb::action_name(press.action));
        if (press.first != 1 || press.last != pb::Press().last) {
            flags += say("@", press.first, "-", press.last);
        }
    }
    return flags.empty() ? flags : flags.substr(1);
}
