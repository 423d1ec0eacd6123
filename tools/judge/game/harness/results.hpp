// Where the checks' results go. They are printed for a person, unless they
// are asked for in a file, where nothing that the game prints can get among
// them. Each line of that file is one JSON object:
//
//   {"planned": NAME, "lesson": TAG}  for each check, before any is run
//   {"check": NAME}                   that check begins
//   {"run": FLAGS}                    it starts a game; a sign of progress
//   {"remark": NAME, "text": ..., "flags": ..., "steps": N}  no failure
//   {"passed": NAME}
//   {"failed": NAME, "text": ..., "remoteness": N,
//    "flags": ..., "steps": N, "frame": DIGEST, "printed": ...}
//   {"end": true}, or {"error": ...} if the checks could not be run
//   {"replayed": DIGEST}              the answer to --replay
//
// `text` is the failure as a learner reads it, and `remoteness` is how far it
// is likely to be from its cause. The rest are of the latest game: `frame` is
// its last, and `printed` is the end of what it printed.
#pragma once

#include "run.hpp"

#include <string>
#include <string_view>

inline namespace paddleball_checks {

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
void note_check(const std::string& name, bool is_always);
void note_run(const std::string& flags);
void note_passed();
// For what is usually a flaw, but may be one of the game's rules.
void note_remark(std::string_view what, std::string_view advice,
                 const Run& run);
// Only a check's first failure counts. Returns the text that was noted.
std::string note_failed(std::string_view should, std::string_view did,
                        const Run& run);
bool has_noted_failure();
void note_replayed(const Run& run);
void note_end();
void note_error(const std::string& problem);

} // namespace paddleball_checks
