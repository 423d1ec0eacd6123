// The back end that checks a game instead of showing it.
#include "cases.hpp"
#include "course.hpp"
#include "replay.hpp"
#include "results.hpp"

#include <paddleball/app/parser.hpp>

#include <algorithm>
#include <fstream>

namespace {

constexpr const char* usage = R"(give one of these:
  --lesson SLUG      the checks that apply at that lesson
  --only SLUG        only those that it adds
  --exercise NAME    an exercise's, after --lesson
  --shows-flaw SLUG, --fixes-flaw SLUG, each with one or two of --run FLAGS
  --replay FILE      play the steps and flags in it, and digest the last frame
and any of these:
  --results FILE     write the results there, as results.hpp describes
  --printing FILE    send what the game prints there
  --watch-as COMMAND how the learner runs this game
  --check N          run only the Nth of the checks; with 0, only plan them
  --verbose          print Catch2's report too)";

struct Request {
    std::vector<std::string> tags; // of the checks to run, in order
    std::optional<int> only;
    std::string replay;
    bool verbose = false;
};

std::vector<std::string> tags_for(const std::string& flag,
                                  const std::string& value) {
    if (flag == "--exercise") {
        return {"exercise-" + value, "always"};
    }
    if (flag != "--lesson" && flag != "--only" && flag != "--shows-flaw" &&
        flag != "--fixes-flaw") {
        throw pb::UsageError(usage);
    }
    set_lesson(value);
    if (flag != "--lesson") {
        return {flag == "--only" ? value : flag.substr(2)};
    }
    std::vector<std::string> tags = checked_lessons();
    tags.emplace_back("always");
    return tags;
}

Request read_flags(int argc, char** argv) {
    Request request;
    for (int i = 1; i < argc; ++i) {
        const std::string flag = argv[i];
        if (flag == "--verbose") {
            request.verbose = true;
        } else if (++i == argc) {
            throw pb::UsageError(usage);
        } else if (flag == "--results") {
            send_results_to(argv[i]);
        } else if (flag == "--printing") {
            send_printing_to(argv[i]);
        } else if (flag == "--watch-as") {
            results().watch_as = argv[i];
        } else if (flag == "--check") {
            request.only = pb::read_count(argv[i]).value_or(0);
        } else if (flag == "--replay") {
            request.replay = argv[i];
        } else if (flag == "--run") {
            given_runs().emplace_back(argv[i]);
        } else {
            request.tags = tags_for(flag, argv[i]);
        }
    }
    if (request.tags.empty() && request.replay.empty()) {
        throw pb::UsageError(usage);
    }
    return request;
}

bool has_ended(const Case& check) {
    const std::vector<std::string> path = lessons_reached();
    return std::any_of(path.begin(), path.end(), [&](const std::string& slug) {
        return check.has("until-" + slug);
    });
}

std::vector<Case> plan(const std::vector<std::string>& tags) {
    std::vector<Case> left = all_cases();
    std::vector<Case> planned;
    for (const std::string& tag : tags) {
        if (tag == "always" && planned.empty()) {
            break;
        }
        for (Case& check : left) {
            if (check.has(tag) && !has_ended(check)) {
                note_planned(check.name, tag);
                planned.push_back(check);
                check.tags.clear(); // It may bear a later tag as well.
            }
        }
    }
    if (planned.empty()) {
        throw pb::UsageError("no check is tagged [" + tags.front() + "]");
    }
    return planned;
}

int run_checks(const Request& request) {
    int number = 0;
    for (const Case& check : plan(request.tags)) {
        ++number;
        if (request.only && request.only != number) {
            continue;
        }
        forget_latest();
        note_check(check.name, check.has("always"));
        if (run_case(check, request.verbose)) {
            note_passed();
        } else if (!has_noted_failure()) {
            const std::string assertion = failed_assertion(check);
            note_failed("An assertion in this check should hold.", assertion,
                        latest_run());
        }
    }
    note_end();
    return results().failed == 0 ? 0 : 1;
}

// As Watch it would: in a program that has played nothing else.
int replay(const std::string& path) {
    std::ifstream file(path);
    int steps = 0;
    std::string flags;
    std::getline(file >> steps, flags);
    Playing playing(flags);
    while (playing.now().number < steps) {
        playing.step();
    }
    note_replayed(latest_run());
    return 0;
}

} // namespace

int paddleball::run_game(GameFactory make, int argc, char** argv,
                         Features features) {
    set_game(make, features);
    try {
        const Request request = read_flags(argc, argv);
        return request.replay.empty() ? run_checks(request)
                                      : replay(request.replay);
    } catch (const UsageError& error) {
        note_error(error.what());
        return 2;
    }
}
