#include <paddleball/app/program.hpp>
#include <paddleball/app/trace.hpp>

#include <cstdio>

namespace paddleball {

void play_headless(AnyGame game, const Options& options) {
    Input input;
    std::optional<Trace> trace;
    for (int done = 0; done < options.frames.value_or(600); ++done) {
        input = input.next();
        options.press(input, done + 1);
        game.update(input, 1 / options.fps);
        Frame frame;
        Canvas canvas(frame);
        game.draw(canvas);
        if (options.trace) {
            if (!trace) {
                std::fputs(trace.emplace(frame).header().c_str(), stdout);
            }
            if (std::fputs(trace->row(done + 1, frame).c_str(), stdout) < 0) {
                return;
            }
        }
    }
}

} // namespace paddleball
