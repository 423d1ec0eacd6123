// The two lists of a scene file.
#pragma once

#include "scene/field.hpp"
#include "scene/script.hpp"

namespace paddleball::detail {

// The parts of one entity.
Components read_components(const Field& entity);

// Adds the entities to an empty world, and their names to the script.
void read_entities(const Field& list, World& world, Script& script);

// The world and the script must have their entities already.
void read_commands(const Field& list, const World& world, Script& script);

// As much as it is given of "commands[2], 'ball_serve' on 'ball': ".
std::string command_label(std::size_t index, std::string_view call,
                          std::string_view entity);

// Tries the script's commands out, so that the World's own rules refuse a bad
// one before the scene starts.
void rehearse(const Source& source, const World& world, const Script& script);

} // namespace paddleball::detail
