// paddleball-bench: times the physics library beside Box2D, in one run.
#include "bench.hpp"

#include <cstdio>
#include <string_view>

namespace {

using namespace bench;

constexpr const char* usage =
    "Usage: paddleball-bench [--json] [--quick]\n"
    "Times the physics library beside Box2D.\n"
    "  --json   print a list of {scene, paddleball_ns, box2d_ns}\n"
    "  --quick  only show that it runs; the times are rough\n";

void print_row(const Scene& scene, Result ours, std::optional<Result> theirs) {
    std::printf("%-28s %10.1f", scene.name, ours.nanoseconds);
    if (theirs) {
        std::printf(" %9.0f %7.0f   %.2f and %.2f\n", theirs->nanoseconds,
                    theirs->nanoseconds / ours.nanoseconds, ours.contacts,
                    theirs->contacts);
    } else {
        std::printf(" %9s %7s   %.2f\n", "not built", "-", ours.contacts);
    }
}

void print_json(const Scene& scene, Result ours, std::optional<Result> theirs) {
    std::printf(R"(  {"scene": "%s", "paddleball_ns": %.2f, "box2d_ns": )",
                scene.name, ours.nanoseconds);
    if (theirs) {
        std::printf("%.2f}", theirs->nanoseconds);
    } else {
        std::printf("null}");
    }
}

} // namespace

int main(int argc, char** argv) {
    bool json = false;
    bool quick = false;
    for (int i = 1; i < argc; ++i) {
        const std::string_view flag = argv[i];
        if (flag == "--json") {
            json = true;
        } else if (flag == "--quick") {
            quick = true;
        } else if (flag == "--help" || flag == "-h") {
            std::printf("%s", usage);
            return 0;
        } else {
            std::fprintf(stderr, "paddleball-bench: unknown flag %s\n",
                         argv[i]);
            return 2;
        }
    }

    const Effort effort = quick ? Effort{1, 1, 0.01} : Effort{};
    if (!json) {
        std::printf("Nanoseconds of processor time per ball per step\n\n"
                    "%-28s %10s %9s %7s   %s\n",
                    "scene", "Paddleball", "Box2D", "ratio",
                    "contacts per ball-second");
    }
    const char* separator = "[\n";
    for (const Scene& scene : scenes()) {
        const Result ours = time_paddleball(scene, effort);
        const auto theirs = time_box2d(scene, effort);
        if (json) {
            std::printf("%s", separator);
            print_json(scene, ours, theirs);
            separator = ",\n";
        } else {
            print_row(scene, ours, theirs);
        }
        std::fflush(stdout);
    }
    std::printf("%s", json ? "\n]\n" : "");
}
