// Scenes written in a test.
#pragma once

#include "encodings.hpp"

#include <paddleball/scene.hpp>

// Single quotes stand for JSON's double ones.
inline paddleball::Scene parse(const std::string& text) {
    return paddleball::parse_scene(replaced(text, "'", "\""), "my.json");
}

inline std::string with_entity(const std::string& keys) {
    return "{'version': 1, 'entities': [{'name': 'e', 'position': [0, 0], " +
           keys + "}]}";
}

inline std::string with_commands(const std::string& commands) {
    return "{'commands': [" + commands +
           "], 'entities': [{'name': 'b', 'position': [0, 0], 'ball': {}},"
           "{'name': 'p', 'position': [99, 0], 'paddle': {},"
           " 'ball_collider': {'half_extents': [1, 1]}}], 'version': 1}";
}
