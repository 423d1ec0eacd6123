/// @file
/// A World, its entities' names and its commands, read from JSON.
#pragma once

#include <paddleball/physics/world.hpp>

#include <cstdint>
#include <memory>
#include <string_view>

namespace paddleball {

/// @cond
namespace detail {
struct Script;
}
/// @endcond

/// A scene file being played. A copy plays on by itself.
///
/// ```cpp
/// pb::Scene scene = pb::load_scene("scenes/pong.json");
/// scene.step(1.0 / 60);
/// pb::Vec2 position = scene.world().position(scene.entity("ball"));
/// ```
/// @ingroup scene
class Scene {
public:
    /// The world, to read or to give further commands to.
    World& world() { return world_; }

    /// The world, to read.
    const World& world() const { return world_; }

    /// The entity with this name in the file.
    /// @throws std::invalid_argument if there is none.
    Entity entity(std::string_view name) const;

    /// What the file calls `entity`; empty for one that was added later.
    std::string_view name(Entity entity) const;

    /// Runs the file's commands for the next step, in the order in which they
    /// were written, and then steps the world by `dt` seconds.
    void step(double dt);

    /// How many steps have been taken, which is the number of the next.
    std::int64_t steps() const { return steps_; }

    /// The version of the format that the file gave.
    int version() const;

private:
    Scene(World world, std::shared_ptr<const detail::Script> script);
    friend Scene parse_scene(std::string_view text, std::string_view name);

    World world_;
    std::shared_ptr<const detail::Script> script_; // Copies share it.
    std::int64_t steps_ = 0;
    std::size_t next_command_ = 0;
};

/// Reads a scene from its text. `name` stands for the file in an error. Every
/// command is checked now, so none can fail halfway through a run.
/// @throws std::runtime_error with the message `name:line:column: problem`,
/// where the problem names the entity and the key.
/// @ingroup scene
Scene parse_scene(std::string_view text, std::string_view name = "scene");

/// Reads the scene file at `path`.
/// @throws std::runtime_error as parse_scene() does, or if it cannot be read.
/// @ingroup scene
Scene load_scene(std::string_view path);

} // namespace paddleball
