#include <paddleball/scene.hpp>

#include "scene/limits.hpp"
#include "scene/readers.hpp"
#include "text/text_file.hpp"

#include <limits>

namespace paddleball {

using namespace detail;

namespace {

int read_version(const Field& field) {
    const int version = field.integer(1, std::numeric_limits<int>::max());
    if (version > newest_version) {
        field.refuse(std::to_string(version) +
                     " is newer than this program, which reads up to version " +
                     std::to_string(newest_version));
    }
    return version;
}

WorldSettings read_settings(const Field& top) {
    top.allow_keys({"version", "seed", "max_bounces", "entities", "commands"});

    WorldSettings settings;
    top.read_optional("seed", settings.seed);
    if (const auto bounces = top.find("max_bounces")) {
        settings.max_bounces = bounces->integer(1, limits::bounces);
    }
    return settings;
}

} // namespace

Scene::Scene(World world, std::shared_ptr<const Script> script)
    : world_(std::move(world)), script_(std::move(script)) {}

Entity Scene::entity(std::string_view name) const {
    const auto found = script_->by_name.find(std::string(name));
    if (found == script_->by_name.end()) {
        throw std::invalid_argument("the scene has no entity named " +
                                    in_quotes(name));
    }
    return found->second;
}

std::string_view Scene::name(Entity entity) const {
    const std::vector<Named>& all = script_->entities;
    if (entity.index < all.size() && all[entity.index].entity == entity) {
        return all[entity.index].name;
    }
    return {};
}

int Scene::version() const {
    return script_->version;
}

void Scene::step(double dt) {
    const std::vector<SceneCommand>& commands = script_->commands;
    while (next_command_ < commands.size() &&
           commands[next_command_].step == steps_) {
        const SceneCommand& command = commands[next_command_++];
        command.call->apply(world_, command.arguments);
    }
    world_.step(dt);
    ++steps_;
}

Scene parse_scene(std::string_view text, std::string_view name) {
    Source source{name, decode_text(text, name, limits::bytes)};
    const Json outline = read_outline(source);
    const std::string owner = "the scene: ";
    const Field top{source, outline, owner};

    // This comes first, because a newer file is likely to have newer keys.
    top.expect(Json::Type::object, "an object, in { }");
    source.version = read_version(top.at("version"));

    World world(read_settings(top));
    auto script = std::make_shared<Script>();
    script->version = source.version;
    read_entities(top.at("entities"), world, *script);
    if (const auto commands = top.find("commands")) {
        read_commands(*commands, world, *script);
    }
    return {std::move(world), std::move(script)};
}

Scene load_scene(std::string_view path) {
    return parse_scene(read_bytes(path, limits::bytes), path);
}

} // namespace paddleball
