#include "course.hpp"

#include <paddleball/app.hpp>
#include <paddleball/app/options.hpp>

#include <algorithm>
#include <vector>

namespace {

namespace fs = std::filesystem;

std::string lesson;

std::string slug_of(const fs::path& folder) {
    return folder.filename().string().substr(3); // after "NN-"
}

const std::vector<fs::path>& folders() {
    static const std::vector<fs::path> sorted = [] {
        const fs::path root(u8"" PADDLEBALL_SOURCE_DIR);
        std::vector<fs::path> found;
        for (const auto& entry : fs::directory_iterator(root / "lessons")) {
            if (fs::exists(entry.path() / "game.cpp")) {
                found.push_back(entry.path());
            }
        }
        std::sort(found.begin(), found.end());
        return found;
    }();
    return sorted;
}

} // namespace

fs::path lesson_folder(std::string_view slug) {
    for (const fs::path& folder : folders()) {
        if (slug_of(folder) == slug) {
            return folder;
        }
    }
    throw pb::UsageError("no lesson with checks is called '" +
                         std::string(slug) + "'");
}

void set_lesson(std::string_view slug) {
    lesson = slug_of(lesson_folder(slug));
}

const std::string& current_lesson() {
    return lesson;
}

bool reached(std::string_view slug) {
    return lesson_folder(lesson) >= lesson_folder(slug);
}

std::string applicable_checks() {
    std::vector<std::string> added;
    std::string ended;
    for (const fs::path& folder : folders()) {
        const std::string slug = slug_of(folder);
        if (slug == "breakout") {
            added.clear();
        }
        added.push_back(slug);
        ended += "~[until-" + slug + "]";
        if (slug == lesson) {
            break;
        }
    }
    std::string filter;
    for (const std::string& slug : added) {
        filter += (filter.empty() ? "[" : ",[") + slug + "]";
        filter += ended;
    }
    return filter;
}
