// Written as it goes, one entity or event to a line, so that a report of any
// length needs no memory and two can be compared with diff.
#include "report.hpp"

#include "members.hpp"

#include <cerrno>
#include <cstdio>
#include <functional>

namespace paddleball::lab {

namespace {

// Whoever reads the output has stopped, as `head` does. That is no error.
struct ReaderGone {};

void check_written(int result) {
    if (result == EOF && errno == EPIPE) {
        throw ReaderGone{};
    }
    if (result == EOF) {
        throw std::runtime_error("cannot write to standard output");
    }
}

void print(const std::string& text) {
    check_written(std::fputs(text.c_str(), stdout));
}

template <class StateOf>
void print_each(const char* key, const Scene& scene,
                const std::vector<Entity>& entities, StateOf state_of) {
    print(std::string("  \"") + key + "\": {");
    const char* separator = "\n    ";
    for (const Entity entity : entities) {
        print(separator + json(scene.name(entity)) + ": {" +
              members(std::invoke(state_of, scene.world(), entity)) + "}");
        separator = ",\n    ";
    }
    print(entities.empty() ? "},\n" : "\n  },\n");
}

template <class AfterStep>
Player played(Player player, const Options& options, AfterStep after_step) {
    Input input;
    for (int step = 0; step < options.frames.value_or(default_frames); ++step) {
        input = input.next();
        options.press(input, step + 1);
        player.step(input, 1 / options.fps);
        after_step(player.scene());
    }
    return player;
}

// Paddles are left out, since the report has them already.
std::vector<Entity> glided(const World& start, const World& end) {
    std::vector<Entity> colliders = colliders_but_paddles(end);
    std::erase_if(colliders, [&](Entity collider) {
        return start.position(collider) == end.position(collider) &&
               end.velocity(collider) == Vec2{};
    });
    return colliders;
}

void print_end_state(const Player& start, const Options& options) {
    const Player end = played(start, options, [](const Scene&) {});
    const World& world = end.scene().world();
    print("{\n"); // Only now, so that a run that is refused prints nothing.
    print_each("balls", end.scene(), world.balls(), &World::ball);
    print_each("paddles", end.scene(), world.paddles(), &World::paddle);
    print_each("bricks", end.scene(), world.bricks(), &World::brick);
    if (const auto moved = glided(start.scene().world(), world);
        !moved.empty()) {
        print_each("glided", end.scene(), moved, [](const World& w, Entity e) {
            return Glider{w.position(e), w.velocity(e)};
        });
    }
}

// The events come after the end state. Playing the scene a second time costs
// less than keeping them all, and gives the same bits.
void print_events(const Player& start, const Options& options, bool details) {
    double dropped_time = 0;
    bool any = false;
    print("  \"events\": [");
    played(start, options, [&](const Scene& scene) {
        dropped_time += scene.world().dropped_time();
        for (const Event& event : scene.world().events()) {
            print((any ? ",\n    {" : "\n    {") + members(event, scene) +
                  (details ? details_of(event, scene) : "") + "}");
            any = true;
        }
    });
    print(any ? "\n  ],\n" : "],\n");
    print("  \"dropped_time\": " + json(dropped_time) + "\n");
}

} // namespace

void print_report(const Player& start, const Options& options, bool details) {
    try {
        print_end_state(start, options);
        print_events(start, options, details);
        print("}\n");
        check_written(std::fflush(stdout));
    } catch (const ReaderGone&) {
        return;
    }
}

} // namespace paddleball::lab
