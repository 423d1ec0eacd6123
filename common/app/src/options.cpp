#include <paddleball/app/options.hpp>

#include <array>

namespace paddleball {

Setup Options::setup() const {
    Setup result = start;
    result.level_file = level_file;
    return result;
}

void Options::press(Input& input, int frame) const {
    for (const Press& held : presses) {
        if (held.first <= frame && frame <= held.last) {
            input.hold(held.action);
        }
    }
}

std::string_view action_name(Action action) {
    constexpr std::array<std::string_view, action_count> names{
        "left-up", "left-down", "right-up", "right-down",
        "left",    "right",     "serve"};
    return names[static_cast<std::size_t>(action)];
}

} // namespace paddleball
