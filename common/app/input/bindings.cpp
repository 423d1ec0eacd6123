#include <paddleball/app/bindings.hpp>

#include <algorithm>
#include <array>

namespace paddleball {

namespace {

struct Usual {
    Job control;
    std::array<const char*, 5> keys;
};

constexpr std::array<Usual, 20> usual{{
    {Action::left_up, {"w", "pad1-up"}},
    {Action::left_down, {"s", "pad1-down"}},
    {Action::right_up, {"up", "pad2-up"}},
    {Action::right_down, {"down", "pad2-down"}},
    {Action::left, {"a", "left", "pad1-left", "pad2-left"}},
    {Action::right, {"d", "right", "pad1-right", "pad2-right"}},
    {Action::serve,
     {"space", "enter", "click", "pad1-button1", "pad2-button1"}},
    {Action::left_left, {"a", "pad1-left"}},
    {Action::left_right, {"d", "pad1-right"}},
    {Action::right_left, {"left", "pad2-left"}},
    {Action::right_right, {"right", "pad2-right"}},
    {Command::pause, {"p", "pad1-button8", "pad2-button8"}},
    {Command::step, {"period"}},
    {Command::back, {"comma"}},
    {Command::slow, {"t"}},
    {Command::restart, {"r"}},
    {Command::overlay, {"o"}},
    {Command::mute, {"m"}},
    {Command::help, {"f1", "h"}},
    {Command::quit, {"escape"}},
}};

std::string_view control_name(Job control) {
    constexpr std::array<std::string_view, 9> commands{
        "pause",   "step", "back", "slow", "restart",
        "overlay", "mute", "help", "quit"};
    if (const Command* command = std::get_if<Command>(&control)) {
        return commands[static_cast<std::size_t>(*command)];
    }
    return action_name(*std::get_if<Action>(&control));
}

} // namespace

std::string_view action_name(Action action) {
    constexpr std::array<std::string_view, action_count> names{
        "left-up",    "left-down",  "right-up",   "right-down",
        "left",       "right",      "serve",      "left-left",
        "left-right", "right-left", "right-right"};
    return names[static_cast<std::size_t>(action)];
}

std::optional<Job> control_named(std::string_view name) {
    for (const Usual& row : usual) {
        if (control_name(row.control) == name) {
            return row.control;
        }
    }
    return std::nullopt;
}

Bindings::Bindings() {
    for (const Usual& row : usual) {
        for (const char* key : row.keys) {
            if (key != nullptr) {
                table_.push_back({row.control, key});
            }
        }
    }
}

bool Bindings::bind(Job control, std::string_view key) {
    std::string name(key);
    for (char& c : name) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    const std::vector<std::string> known = key_names();
    if (std::find(known.begin(), known.end(), name) == known.end()) {
        return false;
    }
    std::erase_if(table_, [&](const Binding& old) { return old.key == name; });
    table_.insert(table_.begin(), {control, name});
    return true;
}

std::optional<Job> Bindings::control_for(std::string_view key) const {
    for (const Binding& binding : table_) {
        if (binding.key == key) {
            return binding.control;
        }
    }
    return std::nullopt;
}

std::vector<std::string> key_names() {
    std::vector<std::string> names;
    for (const char* name : {"up",          "down",         "left",
                             "right",       "space",        "enter",
                             "escape",      "tab",          "backspace",
                             "comma",       "period",       "slash",
                             "semicolon",   "minus",        "equals",
                             "page-up",     "page-down",    "left-shift",
                             "right-shift", "left-control", "right-control",
                             "click"}) {
        names.emplace_back(name);
    }
    for (const char c :
         std::string_view("abcdefghijklmnopqrstuvwxyz0123456789")) {
        names.emplace_back(1, c);
    }
    const auto add_numbered = [&](const std::string& stem, int count) {
        for (int n = 1; n <= count; ++n) {
            names.push_back(stem + std::to_string(n));
        }
    };
    add_numbered("f", 12);
    for (int pad = 1; pad <= gamepad_count; ++pad) {
        const std::string stem = "pad" + std::to_string(pad);
        for (const char* way : {"-up", "-down", "-left", "-right"}) {
            names.push_back(stem + way);
        }
        add_numbered(stem + "-button", gamepad_buttons);
    }
    return names;
}

} // namespace paddleball
