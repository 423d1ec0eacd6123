#include "course.hpp"

#include <paddleball/app.hpp>
#include <paddleball/app/options.hpp>

#include <algorithm>
#include <vector>

inline namespace paddleball_checks {

namespace {

struct Lesson {
    std::string folder;
    std::string slug;
    std::string follows; // a slug, or empty
    bool afresh;         // No earlier lesson's checks apply from here on.
};

const std::vector<Lesson> lessons{
#include "lessons.inc" // which the build writes from lessons/course.json
    {"", "any-game", "", true}, // a learner's own, which follows no lesson
};

// The lesson of the game under test, then the one that it follows, and so on.
std::vector<Lesson> lineage;

const Lesson& find_lesson(std::string_view slug) {
    for (const Lesson& lesson : lessons) {
        if (lesson.slug == slug) {
            return lesson;
        }
    }
    throw pb::UsageError("no lesson is called '" + std::string(slug) + "'");
}

} // namespace

std::filesystem::path lesson_folder(std::string_view slug) {
    const std::filesystem::path root(u8"" PADDLEBALL_SOURCE_DIR);
    return root / "lessons" / find_lesson(slug).folder;
}

void set_lesson(std::string_view slug) {
    lineage = {find_lesson(slug)};
    while (!lineage.back().follows.empty()) {
        lineage.push_back(find_lesson(lineage.back().follows));
    }
}

const std::string& current_lesson() {
    return lineage.at(0).slug;
}

bool reached(std::string_view slug) {
    const Lesson& wanted = find_lesson(slug);
    return std::any_of(
        lineage.begin(), lineage.end(),
        [&](const Lesson& lesson) { return lesson.slug == wanted.slug; });
}

std::vector<std::string> lessons_reached() {
    std::vector<std::string> slugs;
    for (const Lesson& lesson : lineage) {
        slugs.insert(slugs.begin(), lesson.slug);
    }
    return slugs;
}

std::vector<std::string> checked_lessons() {
    std::vector<std::string> slugs;
    for (const std::string& slug : lessons_reached()) {
        if (find_lesson(slug).afresh) {
            slugs.clear();
        }
        slugs.push_back(slug);
    }
    return slugs;
}

} // namespace paddleball_checks
