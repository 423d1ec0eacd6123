#include "replay.hpp"

#include "expect.hpp"
#include "leftovers.hpp"
#include "results.hpp"

#include <iomanip>
#include <sstream>

inline namespace paddleball_checks {

namespace {

pb::GameFactory make_game = nullptr;
pb::Features game_features;

Run finished;                  // the latest run, once its game has gone
const Run* latest = &finished; // the one that was last stepped

pb::Options parse(std::string_view flags) {
    std::istringstream stream{std::string(flags)};
    std::vector<std::string> words;
    for (std::string word; stream >> std::quoted(word, '"', '\0');) {
        words.push_back(word);
    }
    try {
        return pb::parse_options(words, game_features);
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
        fail_by_throwing(error.what());
    } catch (const char* text) {
        fail_by_throwing(text);
    } catch (const std::string& text) {
        fail_by_throwing(text);
    } catch (...) {
        fail_by_throwing("something that is not a std::exception");
    }
}

pb::AnyGame start(const pb::Options& options) {
    forget_latest();
    finished.options = options;
    // If the game crashes or hangs, this is all that our caller has to go on.
    note_run(finished.flags());
    return guarded([&] { return make_game(options.setup()); });
}

} // namespace

Playing::Playing(const pb::Options& options)
    : options_(options), game_(start(options_)), run_{options, {}} {
    draw();
    latest = &run_;
}

Playing::Playing(std::string_view flags) : Playing(parse(flags)) {}

Playing::Playing(Playing&& other) noexcept
    : options_(std::move(other.options_)), game_(std::move(other.game_)),
      input_(other.input_), run_(std::move(other.run_)) {
    latest = latest == &other.run_ ? &run_ : latest;
}

Playing::~Playing() {
    if (latest == &run_) {
        finished = std::move(run_);
        latest = &finished;
    }
}

const Moment& Playing::step(const pb::Input& input) {
    latest = &run_;
    Moment& now = run_.now;
    now.time = ++now.number / options_.fps;
    input_ = input_.next();
    options_.press(input_, now.number);
    for (std::size_t i = 0; i < pb::action_count; ++i) {
        const auto action = static_cast<pb::Action>(i);
        if (input.held(action)) {
            input_.hold(action);
            run_.hold(action);
        }
    }
    if (const auto pointer = input.pointer()) {
        input_.point_at(*pointer);
        run_.point_at(*pointer);
    }
    now.sounds =
        guarded([&] { return game_.update(input_, 1 / options_.fps); });
    draw();
    return now;
}

void Playing::draw() {
    run_.now.frame.items.clear();
    pb::Canvas canvas(run_.now.frame);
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
    finished = {};
    latest = &finished;
}

const Run& latest_run() {
    return *latest;
}

} // namespace paddleball_checks
