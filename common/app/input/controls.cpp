#include <paddleball/app/controls.hpp>

#include <algorithm>
#include <utility>

namespace paddleball {

namespace {

// From 0 at the edge of the dead zone to 1 at full tilt, with no jump.
double past_dead_zone(double tilt) {
    return tilt > dead_zone ? (tilt - dead_zone) / (1 - dead_zone) : 0;
}

} // namespace

Controls::Controls(const Bindings& bindings) {
    for (const Binding& binding : bindings.all()) {
        keys_.push_back({binding});
    }
}

std::optional<Command> Controls::key(std::string_view name, bool down) {
    return set(name, down ? 1 : 0, true);
}

std::vector<Command> Controls::gamepad(int index, const Gamepad& pad) {
    std::vector<Command> commands;
    const std::string stem = "pad" + std::to_string(index + 1);
    const auto set_part = [&](const std::string& part, double strength) {
        if (const auto command = set(stem + part, strength, false)) {
            commands.push_back(*command);
        }
    };
    set_part("-up", past_dead_zone(-pad.stick.y));
    set_part("-down", past_dead_zone(pad.stick.y));
    set_part("-left", past_dead_zone(-pad.stick.x));
    set_part("-right", past_dead_zone(pad.stick.x));
    for (int i = 0; i < gamepad_buttons; ++i) {
        set_part("-button" + std::to_string(i + 1), (pad.buttons >> i) & 1U);
    }
    return commands;
}

std::optional<Command> Controls::set(std::string_view name, double strength,
                                     bool may_repeat) {
    std::optional<Command> command;
    for (Key& key : keys_) {
        if (key.binding.key == name) {
            command = set(key, strength, may_repeat);
        }
    }
    return command;
}

std::optional<Command> Controls::set(Key& key, double strength,
                                     bool may_repeat) {
    const Action* action = std::get_if<Action>(&key.binding.control);
    const bool was_held = action != nullptr && is_held(*action);
    const bool was_down = std::exchange(key.strength, strength) > 0;
    key.settled = std::min(key.settled, strength);

    if (action != nullptr) {
        if (!was_held && is_held(*action)) {
            tapped_[static_cast<std::size_t>(*action)] = true;
        }
        if (strength > 0 && *action != Action::serve) {
            pointer_.reset();
        }
        return std::nullopt;
    }
    const Command command = *std::get_if<Command>(&key.binding.control);
    const bool repeats =
        may_repeat && (command == Command::step || command == Command::back);
    if (strength > 0 && (!was_down || repeats)) {
        return command;
    }
    return std::nullopt;
}

double Controls::strength_of(Action action) const {
    double strongest = 0;
    for (const Key& key : keys_) {
        if (key.binding.control == Job(action)) {
            strongest = std::max(strongest, key.strength);
        }
    }
    return strongest;
}

// Input is what decides how far a stick must tilt to count as a key.
bool Controls::is_held(Action action) const {
    Input input;
    input.hold(action, strength_of(action));
    return input.held(action);
}

void Controls::fill(Input& input) {
    const Input before = std::exchange(last_, Input());
    for (std::size_t i = 0; i < action_count; ++i) {
        const auto action = static_cast<Action>(i);
        if (tapped_[i] && before.held(action)) {
            // It went up and down again. The game must see the first half of
            // that in this step, or it would miss the press in the next.
            continue;
        }
        const bool let_go =
            std::exchange(tapped_[i], false) && !is_held(action);
        const double strength = let_go ? 1 : strength_of(action);
        input.hold(action, strength);
        last_.hold(action, strength);
    }
    if (pointer_) {
        input.point_at(*pointer_);
    }
}

void Controls::release_all() {
    for (Key& key : keys_) {
        key.strength = 0;
        key.settled = 0;
    }
    forget_taps();
    pointer_.reset();
}

void Controls::settle() {
    for (Key& key : keys_) {
        key.settled = key.strength;
    }
    forget_taps();
    last_ = {};
    settled_pointer_ = pointer_;
}

bool Controls::has_new_press() const {
    const auto is_new = [](const Key& key) {
        return std::holds_alternative<Action>(key.binding.control) &&
               key.strength > key.settled;
    };
    return std::count(tapped_.begin(), tapped_.end(), true) > 0 ||
           std::any_of(keys_.begin(), keys_.end(), is_new);
}

std::optional<Vec2> Controls::new_pointer() const {
    return pointer_ == settled_pointer_ ? std::nullopt : pointer_;
}

} // namespace paddleball
