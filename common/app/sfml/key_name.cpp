#include "events.hpp"

#include <array>

namespace paddleball {

namespace {

using Key = sf::Keyboard::Key;

constexpr std::array<std::pair<Key, const char*>, 21> named_keys{{
    {Key::Up, "up"},
    {Key::Down, "down"},
    {Key::Left, "left"},
    {Key::Right, "right"},
    {Key::Space, "space"},
    {Key::Enter, "enter"},
    {Key::Escape, "escape"},
    {Key::Tab, "tab"},
    {Key::Backspace, "backspace"},
    {Key::Comma, "comma"},
    {Key::Period, "period"},
    {Key::Slash, "slash"},
    {Key::Semicolon, "semicolon"},
    {Key::Hyphen, "minus"},
    {Key::Equal, "equals"},
    {Key::PageUp, "page-up"},
    {Key::PageDown, "page-down"},
    {Key::LShift, "left-shift"},
    {Key::RShift, "right-shift"},
    {Key::LControl, "left-control"},
    {Key::RControl, "right-control"},
}};

} // namespace

std::string key_name(Key key) {
    const auto after = [key](Key first) {
        return static_cast<int>(key) - static_cast<int>(first);
    };
    if (key >= Key::A && key <= Key::Z) {
        return {static_cast<char>('a' + after(Key::A))};
    }
    if (key >= Key::Num0 && key <= Key::Num9) {
        return std::to_string(after(Key::Num0));
    }
    if (key >= Key::F1 && key <= Key::F12) {
        return 'f' + std::to_string(1 + after(Key::F1));
    }
    for (const auto& [code, name] : named_keys) {
        if (code == key) {
            return name;
        }
    }
    return {};
}

} // namespace paddleball
