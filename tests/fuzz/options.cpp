// The input is a command line, with one word on each line.
#include "fuzz.hpp"

#include <paddleball/app/options.hpp>

void try_input(std::string_view bytes) {
    std::vector<std::string> words(1);
    // A real argument cannot hold a zero byte.
    for (const char c : bytes.substr(0, bytes.find('\0'))) {
        if (c == '\n') {
            words.emplace_back();
        } else {
            words.back() += c;
        }
    }
    try {
        const auto options = paddleball::parse_options(words, {.levels = true});
        require(!options.reply.empty() ||
                (options.fps > 0 && options.frames.value_or(0) >= 0 &&
                 options.start.ball_velocity.is_finite()));
    } catch (const paddleball::UsageError& error) {
        require(*error.what() != '\0');
    }
}
