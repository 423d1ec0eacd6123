// The parts of a scene that never change as it plays.
#pragma once

#include <paddleball/physics/world.hpp>

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>

namespace paddleball::detail {

// Each command uses only some of these.
struct Arguments {
    Entity entity;
    Entity holder;
    std::array<double, 3> numbers{}; // In the order in which they are given.
    Control mode = Control::none;
    bool flag = false; // predict, or piercing
    int hits = 0;
    Layers layers;
};

// One of the commands that a scene file can give.
struct Call {
    std::string_view name;
    // Each is a number, unless read_arguments knows its name.
    std::vector<std::string_view> parameters;
    void (*apply)(World&, const Arguments&);
};

struct SceneCommand {
    std::int64_t step = 0;
    const Call* call = nullptr;
    Arguments arguments;
    std::size_t index = 0;  // Its place in the file's list.
    std::size_t offset = 0; // Where it starts in the file.
};

// Which parts an entity has.
struct Role {
    bool ball = false;
    bool collider = false;
    bool paddle = false;
    bool brick = false;
};

struct Named {
    std::string name;
    Entity entity;
    Role role;
};

struct Script {
    int version = 1;
    std::vector<Named> entities; // By Entity::index.
    std::unordered_map<std::string, Entity> by_name;
    std::vector<SceneCommand> commands; // By step.
};

} // namespace paddleball::detail
