#include "scene/limits.hpp"
#include "scene/readers.hpp"
#include "text/unicode.hpp"

namespace paddleball::detail {

namespace {

const std::string& read_name(const Field& field, const Script& script) {
    const std::string& name = field.text();
    if (name.empty() || name.size() > limits::name_bytes) {
        field.refuse("must be 1 to " + std::to_string(limits::name_bytes) +
                     " bytes long");
    }
    for (std::string_view rest = name; !rest.empty();) {
        if (is_control(take_character(rest))) {
            field.refuse("must not have a control character in it");
        }
    }
    if (const auto first = script.by_name.find(name);
        first != script.by_name.end()) {
        field.refuse("is repeated: entities[" +
                     std::to_string(first->second.index) + "] has it too");
    }
    return name;
}

// By its name if it has one, and otherwise by its place in the list.
std::string entity_label(const Json& entity, std::size_t index) {
    for (const Json& member : entity.parts) {
        if (member.key == "name" && !member.text.empty()) {
            return "entity " + in_quotes(member.text) + ": ";
        }
    }
    return "entities[" + std::to_string(index) + "]: ";
}

Role role_of(const Components& parts) {
    return {parts.ball.has_value(), parts.ball_collider.has_value(),
            parts.paddle.has_value(), parts.brick.has_value()};
}

} // namespace

void read_entities(const Field& list, World& world, Script& script) {
    list.expect(Json::Type::list, "a list, in [ ]");
    for_each_item(list.source, list.json, [&](const Json& item) {
        const std::string owner = entity_label(item, script.entities.size());
        const Field field{list.source, item, owner};
        field.allow_keys(
            {"name", "position", "ball", "ball_collider", "paddle", "brick"},
            {"tag"});
        const std::string name = read_name(field.at("name"), script);
        const Components parts = read_components(field);
        try {
            const Entity entity = world.add(parts);
            script.entities.push_back({name, entity, role_of(parts)});
            script.by_name.emplace(name, entity);
        } catch (const std::invalid_argument& error) {
            field.refuse(error);
        }
    });
}

} // namespace paddleball::detail
