// How a Session hears the players, and decides on each step's Input.
#include <paddleball/app/session.hpp>

namespace paddleball {

namespace {

// Where the balls and paddles would be after one more step.
std::vector<Vec2> outcome(Playback playback, const Input& input) {
    playback.step(input);
    std::vector<Vec2> places;
    for (const drawn::Ball& ball : playback.frame().all<drawn::Ball>()) {
        places.insert(places.end(), {ball.position, ball.velocity});
    }
    for (const drawn::Paddle& paddle : playback.frame().all<drawn::Paddle>()) {
        places.push_back(paddle.box.center);
    }
    return places;
}

} // namespace

void Session::key(std::string_view name, bool down) {
    const std::optional<Vec2> place = controls_.place();
    if (name == "click" && down && place &&
        settings_.bindings.control_for(name) == Job(Action::serve)) {
        if (const auto row = menu_row_at(now().frame(), *place)) {
            menu_click_ = MenuClick(*row);
            return;
        }
    }
    if (const std::optional<Command> asked = controls_.key(name, down)) {
        command(*asked);
    }
}

void Session::drag(double x, double down) {
    if (!now().frame().first<drawn::MenuItem>()) {
        paddle_drag_.add(x, down);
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
        forget_taps();
        status_.paused = true;
    }
}

void Session::forget_taps() {
    controls_.forget_taps();
    menu_click_ = {};
    paddle_drag_ = {};
}

Input Session::live_input() {
    Input input = now().next_input();
    controls_.fill(input);
    menu_click_.fill(input, now().frame());
    paddle_drag_.fill(input, 1 / settings_.fps);
    hold_presses(input, settings_.presses, now().number() + 1);
    place_pointer(input, settings_.points, now().number() + 1);
    return input;
}

// Steps that were undone are played as they were, until there is new input.
bool Session::is_retracing() const {
    const std::optional<Input> undone = timeline_.undone();
    if (!undone || controls_.has_new_press() || menu_click_.is_under_way() ||
        paddle_drag_.is_under_way(1 / settings_.fps)) {
        return false;
    }
    // A nudge of the mouse is no input to a game that takes no notice of it.
    if (const std::optional<Vec2> pointer = controls_.new_pointer()) {
        Input nudged = *undone;
        nudged.point_at(*pointer);
        return outcome(now(), nudged) == outcome(now(), *undone);
    }
    return true;
}

} // namespace paddleball
