// The order of the lessons, and which of their checks apply at each.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

inline namespace paddleball_checks {

// The folder of the lesson with this slug. Throws pb::UsageError if none.
std::filesystem::path lesson_folder(std::string_view slug);

// Names the lesson that the game under test is meant to have reached.
void set_lesson(std::string_view slug);
const std::string& current_lesson();

// True if the game under test is at that lesson or one that builds on it.
bool reached(std::string_view slug);

// The slugs on the way to the current lesson, from the first to its own.
std::vector<std::string> lessons_reached();

// Those of them whose checks apply. A check is tagged with the lesson that adds
// it, [push-out], and runs on all that build on it, until one starts afresh or
// a tag such as [until-score] ends it.
std::vector<std::string> checked_lessons();

} // namespace paddleball_checks
