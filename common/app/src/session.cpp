#include <paddleball/app/session.hpp>

#include "paint_status.hpp"

#include <algorithm>

namespace paddleball {

namespace {

constexpr std::size_t most_sounds = 8;

} // namespace

Session::Session(AnyGame game, const Options& options)
    : options_(options), timeline_(Playback(std::move(game), 1 / options.fps)),
      clock_(options.fps), controls_(options.bindings) {
    status_.paused = options.paused;
    status_.overlay = options.overlay;
    status_.muted = options.mute;
}

void Session::key(std::string_view name, bool down) {
    if (const std::optional<Command> asked = controls_.key(name, down)) {
        command(*asked);
    }
}

void Session::gamepad(int index, const Gamepad& pad) {
    // Unlike a keyboard, a gamepad talks to every window at once.
    if (focused_) {
        for (const Command asked : controls_.gamepad(index, pad)) {
            command(asked);
        }
    }
}

void Session::focus(bool focused) {
    focused_ = focused;
    if (!focused) {
        // The key's release will go to some other window.
        controls_.release_all();
        status_.paused = true;
    }
}

void Session::command(Command command) {
    switch (command) {
    case Command::pause:
        status_.paused = !status_.paused;
        controls_.forget_taps(); // such as the click that gave back the focus
        break;
    case Command::step:
        status_.paused = true;
        step();
        break;
    case Command::back:
        status_.paused = true;
        timeline_.step_back();
        break;
    case Command::slow:
        status_.slowdown = status_.slowdown < 16 ? status_.slowdown * 4 : 1;
        break;
    case Command::restart:
        timeline_.restart();
        controls_.forget_taps();
        break;
    case Command::overlay:
        status_.overlay = !status_.overlay;
        break;
    case Command::mute:
        status_.muted = !status_.muted;
        break;
    case Command::help:
        status_.help = !status_.help;
        controls_.forget_taps();
        break;
    case Command::quit:
        quit_ = quit_ || !status_.help;
        status_.help = false;
        controls_.forget_taps();
        break;
    }
}

Sounds Session::advance(double seconds) {
    if (!status_.paused && !status_.help) {
        const int due = clock_.steps_due(seconds, 1.0 / status_.slowdown);
        for (int i = 0; i < due; ++i) {
            step();
        }
    }
    return std::exchange(sounds_, {});
}

void Session::step() {
    if (at_last_frame()) {
        return;
    }
    Input input = now().next_input();
    controls_.fill(input);
    options_.press(input, now().number() + 1);
    for (const Sound& sound : timeline_.step(input)) {
        // Copies of one sound would add up to a single, much louder one.
        if (!status_.muted && sounds_.size() < most_sounds &&
            std::count(sounds_.begin(), sounds_.end(), sound) == 0) {
            sounds_.push_back(sound);
        }
    }
    if (on_step) {
        on_step(now());
    }
}

bool Session::at_last_frame() const {
    return now().number() >=
           options_.frames.value_or(std::numeric_limits<int>::max());
}

Shapes Session::paint() const {
    Shapes shapes =
        paddleball::paint(now(), {.trail = status_.overlay ? options_.trail : 0,
                                  .boxes = status_.overlay});
    Pen pen(shapes);
    paint_status(pen, now(), status_, options_.bindings);
    return shapes;
}

} // namespace paddleball
