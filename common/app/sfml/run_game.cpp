#include <paddleball/app.hpp>
#include <paddleball/app/program.hpp>

#include <cstdio>

namespace paddleball {

void play(AnyGame game, const Options& options) {
    if (!options.headless) {
        throw UsageError("this build has no window; use --headless");
    }
    play_headless(std::move(game), options);
}

int run_game(GameFactory make, int argc, char** argv, Features features) {
    return run_program(argc, argv, [&](const std::vector<std::string>& words) {
        const Options options = parse_options(words, features);
        if (options.reply.empty()) {
            play(make(options.setup()), options);
        } else {
            std::fputs(options.reply.c_str(), stdout);
        }
    });
}

} // namespace paddleball
