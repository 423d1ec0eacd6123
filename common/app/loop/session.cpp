#include <paddleball/app/session.hpp>

#include "../painting/paint_status.hpp"

#include <algorithm>

namespace paddleball {

namespace {

constexpr std::size_t most_sounds = 8;

} // namespace

Session::Session(SessionSettings settings, AnyGame game)
    : settings_(std::move(settings)),
      timeline_(Playback(std::move(game), 1 / settings_.fps)),
      clock_(settings_.fps), controls_(settings_.bindings),
      status_(settings_.status) {}

void Session::command(Command command) {
    switch (command) {
    case Command::pause:
        status_.paused = !status_.paused;
        forget_taps(); // such as the click that gave back the focus
        break;
    case Command::step:
        status_.paused = true;
        step();
        break;
    case Command::back:
        status_.paused = true;
        timeline_.step_back();
        controls_.settle();
        forget_taps();
        break;
    case Command::slow:
        status_.slowdown = status_.slowdown < 16 ? status_.slowdown * 4 : 1;
        break;
    case Command::restart:
        timeline_.restart();
        forget_taps();
        break;
    case Command::overlay:
        status_.overlay = !status_.overlay;
        break;
    case Command::mute:
        status_.muted = !status_.muted;
        break;
    case Command::help:
        status_.help = !status_.help;
        forget_taps();
        break;
    case Command::quit:
        quit_ = quit_ || !status_.help;
        status_.help = false;
        forget_taps();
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
    const Sounds made =
        is_retracing() ? timeline_.step_again() : timeline_.step(live_input());
    for (const Sound& sound : made) {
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
           settings_.frames.value_or(std::numeric_limits<int>::max());
}

Shapes Session::paint() const {
    Shapes shapes = paddleball::paint(
        now(), {.trail = status_.overlay ? settings_.trail : 0,
                .boxes = status_.overlay,
                .touch = status_.touch});
    Pen pen(shapes);
    paint_status(pen, now(), status_, settings_.bindings);
    return shapes;
}

} // namespace paddleball
