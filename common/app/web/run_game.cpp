// The back end that a lesson is linked with to run on a web page.
#include "page.hpp"

#include <paddleball/app.hpp>
#include <paddleball/app/flags.hpp>

#include <algorithm>
#include <cstdio>

namespace paddleball {

namespace {

const web::Running* current = nullptr;

// CLI11 would treble the download, and reports by exceptions, which this build
// cannot catch. So read the shared table directly, and return any complaint.
std::string read_flags(const std::vector<std::string>& words,
                       const std::vector<Flag>& flags) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        const auto flag =
            std::find_if(flags.begin(), flags.end(),
                         [&](const Flag& f) { return f.name == *word; });
        if (flag == flags.end()) {
            return "'" + *word + "' is not a flag of this program";
        }
        const bool has_value = !flag->value.empty() && word + 1 != words.end();
        const std::string value = has_value ? *++word : "";
        if (!flag->read(value)) {
            return flag->name + " needs " + flag->needs + ", not '" + value +
                   "'";
        }
    }
    return "";
}

} // namespace

const web::Running& web::running() {
    return *current;
}

// A page has no files, so whatever the game's features there is no --level.
int run_game(GameFactory make, int argc, char** argv, Features /*features*/) {
    Options options;
    const std::string complaint = read_flags(
        {argv + std::min(argc, 1), argv + argc}, shared_flags(options));
    if (!complaint.empty()) {
        std::fputs(complaint.c_str(), stderr);
        return 2;
    }
    Session session(make(options.setup()), options);
    const web::Running running{options, session};
    current = &running;
    web::take_over();
}

} // namespace paddleball
