// paddleball-lab: plays a scene file in a window, or prints how it ends.
#include "lab.hpp"
#include "report.hpp"

#include <paddleball/app/flags.hpp>
#include <paddleball/app/program.hpp>

#include <algorithm>
#include <cstdio>

namespace paddleball::lab {

namespace {

struct Request {
    std::string file;
    Options options;
    Options view; // Takes --zoom, which here is in the scene's own units.
    bool details = false;
    bool aim = false;
};

Flag flag_named(std::string_view name, Options& options) {
    const std::vector<Flag> flags = shared_flags(options);
    return *std::find_if(flags.begin(), flags.end(),
                         [&](const Flag& flag) { return flag.name == name; });
}

Flag switch_for(bool& on, const char* name, const char* help) {
    return {name, "", help, "", [&on](std::string_view) { return on = true; }};
}

// The scene itself has the seed and the balls, and the JSON is the trace.
void read_flags(const std::vector<std::string>& words, Request& request) {
    std::vector<Flag> flags{{"SCENE", "FILE", "The scene file", "a file name",
                             [&](std::string_view file) {
                                 request.file = file;
                                 return !file.empty();
                             }}};
    for (const char* name :
         {"--fps", "--frames", "--headless", "--press", "--point", "--picture",
          "--overlay", "--paused", "--bind", "--mute"}) {
        flags.push_back(flag_named(name, request.options));
    }
    flags.push_back(flag_named("--zoom", request.view));
    flags.back().help = "Show this width of the scene around X,Y";
    flags.push_back(switch_for(request.aim, "--aim",
                               "Draw where each ball is about to go"));
    flags.push_back(
        switch_for(request.details, "--details",
                   "Print each event's velocity, normal and tags too"));
    parse_flags(words, flags, request.options,
                "Plays a scene file. With --headless it prints how the scene "
                "ends, as JSON.");
}

void run(const std::vector<std::string>& words) {
    Request request;
    read_flags(words, request);
    Options& options = request.options;
    if (!options.reply.empty()) {
        std::fputs(options.reply.c_str(), stdout);
        return;
    }
    if (request.file.empty()) {
        throw UsageError("name a scene file, as in: paddleball-lab "
                         "scenes/pong.json");
    }

    const bool unseen = options.headless || !options.picture.empty();
    Player player(load_scene(request.file),
                  options.frames.value_or(unseen ? default_frames : 0));
    if (options.headless && options.picture.empty()) {
        print_report(player, options, request.details);
        return;
    }
    const std::optional<Zoom>& zoom = request.view.zoom;
    const View view = zoom ? View(zoom->center, zoom->width)
                           : View::fitting(player.scene().world());
    for (Pointing& point : options.points) {
        point.position = view.place(point.position); // It is in scene units.
    }
    options.trail = 0; // That joins frames; the lab draws the path between.
    play(AnyGame(Lab(std::move(player), view, request.aim)), options);
}

} // namespace

} // namespace paddleball::lab

int main(int argc, char** argv) {
    return paddleball::run_program(argc, argv, paddleball::lab::run);
}
