// paddleball-bench: times the physics library beside Box2D, in one run.
#include "bench.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string_view>
#include <utility>

namespace {

using namespace bench;

constexpr const char* usage =
    "Usage: paddleball-bench [--json] [--quick] [NAME]\n"
    "Times the physics library beside Box2D.\n"
    "  --json   print a list of {scene, paddleball_ns, box2d_ns}\n"
    "  --quick  only show that it runs; the times are rough\n"
    "  NAME     only the scenes whose names start with it\n";

// One engine playing one scene.
struct Runner {
    Step step;
    std::size_t balls = 0;
    double nanoseconds = 0; // For each ball and step, in the fastest round.
    double steps = 0;
    double contacts = 0;

    double contacts_per_ball_second() const {
        return contacts / (steps * dt * static_cast<double>(balls));
    }
};

struct Row {
    std::string scene;
    std::string still;
    Runner ours;
    Runner box2d;
};

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

// Processor time leaves out the turns that other programs take. They can still
// slow a round down, by sharing the caches, but never speed one up: so the
// fastest round counts.
void run_round(Runner& runner, double seconds) {
    // Reading the clock costs more than a small step, so do it seldom.
    const std::size_t batch = 1 + 5000 / runner.balls;
    const double start = processor_seconds();
    std::size_t steps = 0;
    std::size_t contacts = 0;
    for (; processor_seconds() - start < seconds; steps += batch) {
        for (std::size_t i = 0; i < batch; ++i) {
            contacts += runner.step();
        }
    }
    const double each = (processor_seconds() - start) * 1e9 /
                        static_cast<double>(steps * runner.balls);
    if (runner.steps == 0 || each < runner.nanoseconds) {
        runner.nanoseconds = each;
    }
    runner.steps += static_cast<double>(steps);
    runner.contacts += static_cast<double>(contacts);
}

Runner warmed_up(Step step, const Scene& scene, int steps) {
    for (int i = 0; i < steps && step; ++i) {
        step();
    }
    return {std::move(step), scene.balls.size()};
}

// The runners take turns, so that a busy spell cannot fall on just one.
std::vector<Row> measure(bool quick, std::string_view name) {
    const int warm_up = quick ? 1 : 240;
    const double seconds = quick ? 0.001 : 0.05;
    std::vector<Row> rows;
    for (const Scene& scene : scenes()) {
        if (!scene.name.starts_with(name)) {
            continue;
        }
        rows.push_back({scene.name, scene.still,
                        warmed_up(paddleball_step(scene), scene, warm_up),
                        warmed_up(box2d_step(scene), scene, warm_up)});
    }
    for (int round = 0; round < (quick ? 1 : 20); ++round) {
        for (Row& row : rows) {
            run_round(row.ours, seconds);
            if (row.box2d.step) {
                run_round(row.box2d, seconds);
            }
        }
    }
    return rows;
}

const Row* named(const std::vector<Row>& rows, const std::string& scene) {
    for (const Row& row : rows) {
        if (row.scene == scene) {
            return &row;
        }
    }
    return nullptr;
}

void print_table(const std::vector<Row>& rows) {
    std::printf("Nanoseconds of processor time per ball per step\n\n"
                "%-37s %10s %8s %9s %7s   %s\n",
                "scene", "Paddleball", "x still", "Box2D", "ratio",
                "contacts per ball-second");
    for (const auto& [scene, still, ours, box2d] : rows) {
        std::printf("%-37s %10.1f", scene.c_str(), ours.nanoseconds);
        if (const Row* yardstick = named(rows, still)) {
            std::printf(" %8.1f",
                        ours.nanoseconds / yardstick->ours.nanoseconds);
        } else {
            std::printf(" %8s", "");
        }
        if (box2d.step) {
            std::printf(" %9.0f %7.1f   %.2f and %.2f\n", box2d.nanoseconds,
                        box2d.nanoseconds / ours.nanoseconds,
                        ours.contacts_per_ball_second(),
                        box2d.contacts_per_ball_second());
        } else {
            std::printf(" %9s %7s   %.2f\n", "not built", "-",
                        ours.contacts_per_ball_second());
        }
    }
}

void print_json(const std::vector<Row>& rows) {
    const char* before = "[\n";
    for (const auto& [scene, still, ours, box2d] : rows) {
        std::printf(R"(%s  {"scene": "%s", "paddleball_ns": %.2f, )",
                    std::exchange(before, ",\n"), scene.c_str(),
                    ours.nanoseconds);
        if (box2d.step) {
            std::printf(R"("box2d_ns": %.2f})", box2d.nanoseconds);
        } else {
            std::printf(R"("box2d_ns": null})");
        }
    }
    std::printf("\n]\n");
}

} // namespace

int main(int argc, char** argv) {
    bool json = false;
    bool quick = false;
    std::string_view name;
    for (int i = 1; i < argc; ++i) {
        const std::string_view flag = argv[i];
        if (flag == "--json") {
            json = true;
        } else if (flag == "--quick") {
            quick = true;
        } else if (flag == "--help" || flag == "-h") {
            std::printf("%s", usage);
            return 0;
        } else if (std::ranges::any_of(scenes(), [&](const Scene& scene) {
                       return scene.name.starts_with(flag);
                   })) {
            name = flag;
        } else {
            std::fprintf(stderr, "paddleball-bench: unknown flag or scene %s\n",
                         argv[i]);
            return 2;
        }
    }

    (json ? print_json : print_table)(measure(quick, name));
}
