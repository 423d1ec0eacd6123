// Where the checks' results go. They are printed for a person, unless they
// are asked for in a file, where nothing that the game prints can get among
// them. Each line of that file is one JSON object:
//
//   {"planned": NAME, "lesson": TAG}  for each check, before any is run
//   {"check": NAME}                   that check begins
//   {"run": FLAGS}                    it starts a game; a sign of progress
//   {"passed": NAME}
//   {"failed": NAME, "text": ..., "flags": ..., "steps": N, "printed": ...}
//   {"end": true}, or {"error": ...} if the checks could not be run
//
// `text` is the failure as a learner reads it. `flags` and `steps` are those
// of the latest game, and `printed` is the end of what that game printed.
#pragma once

#include <string>
#include <string_view>

struct Results {
    std::string watch_as = "./course run mine";
    int passed = 0;
    int failed = 0;
};

Results& results();

// Each throws pb::UsageError if it cannot write there.
void send_results_to(const std::string& path);
void send_printing_to(const std::string& path);

void note_planned(const std::string& name, const std::string& lesson);
void note_check(const std::string& name);
void note_run(const std::string& flags);
void note_passed();
// Only a check's first failure counts. Returns the text that was noted.
std::string note_failed(std::string_view should, std::string_view did,
                        std::string flags, int steps);
void note_end();
void note_error(const std::string& problem);
