#include "results.hpp"

#include <paddleball/app/usage_error.hpp>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

inline namespace paddleball_checks {

namespace {

constexpr std::streamoff longest_printing = 2000;

std::FILE* file = nullptr;
std::string printing; // the file that the game's own output goes to, if any
std::string check;
bool is_of_memory = false;
bool has_failed = false;
bool has_remarked = false;

std::string json(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || letter == '"' || letter == '\\') {
            const std::string_view digits = "0123456789abcdef";
            quoted +=
                {'\\', 'u', '0', '0', digits[code / 16], digits[code % 16]};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

void note(const std::string& fields, const std::string& for_a_person = "") {
    std::FILE* out = file ? file : stdout;
    std::fputs((file ? '{' + fields + "}\n" : for_a_person).c_str(), out);
    std::fflush(out); // The game may crash at any moment.
}

std::string wrapped(std::string_view sentence) {
    std::istringstream words{std::string(sentence)};
    std::string text;
    std::string line = "     ";
    for (std::string word; words >> word;) {
        if (line.size() + word.size() >= 80) {
            text += line + '\n';
            line = "     ";
        }
        line += ' ' + word;
    }
    return text + line + '\n';
}

std::string shot_of(const std::string& text, const Run& run) {
    return ", \"text\": " + json(text) + ", \"flags\": " + json(run.flags()) +
           ", \"steps\": " + std::to_string(run.now.number);
}

std::string watch_it(const Run& run) {
    return "      Watch it:  " + results().watch_as + ' ' + run.flags() + '\n';
}

std::string latest_printing() {
    std::fflush(nullptr);
    std::ifstream in(printing, std::ios::binary | std::ios::ate);
    const auto size = static_cast<int>(
        std::clamp<std::streamoff>(in.tellg(), 0, longest_printing));
    std::string tail(size, ' ');
    in.seekg(-size, std::ios::end).read(tail.data(), size);
    return tail;
}

} // namespace

Results& results() {
    static Results instance;
    return instance;
}

void send_results_to(const std::string& path) {
    file = std::fopen(path.c_str(), "wb");
    if (!file) {
        throw paddleball::UsageError("--results: cannot write " + path);
    }
}

void send_printing_to(const std::string& path) {
    for (std::FILE* stream : {stdout, stderr}) {
        if (!std::freopen(path.c_str(), "ab", stream)) {
            throw paddleball::UsageError("--printing: cannot write " + path);
        }
        std::setvbuf(stream, nullptr, _IOLBF, BUFSIZ);
    }
    printing = path;
}

void note_planned(const std::string& name, const std::string& lesson) {
    note("\"planned\": " + json(name) + ", \"lesson\": " + json(lesson));
}

void note_check(const std::string& name, bool is_always) {
    check = name;
    is_of_memory = is_always;
    has_failed = has_remarked = false;
    note("\"check\": " + json(name));
}

void note_run(const std::string& flags) {
    // Only the latest game's printing is kept, so there is never too much.
    std::fflush(nullptr);
    std::error_code ignored;
    if (!printing.empty() && std::filesystem::file_size(printing, ignored)) {
        std::filesystem::resize_file(printing, 0, ignored);
    }
    note("\"run\": " + json(flags));
}

void note_passed() {
    ++results().passed;
    note("\"passed\": " + json(check),
         has_remarked ? "" : "ok    " + check + '\n');
}

void note_remark(std::string_view what, std::string_view advice,
                 const Run& run) {
    has_remarked = true;
    const std::string text = wrapped(what) + wrapped(advice);
    note("\"remark\": " + json(check) + shot_of(text, run),
         "note  " + check + '\n' + text + watch_it(run));
}

std::string note_failed(std::string_view should, std::string_view did,
                        const Run& run) {
    const std::string_view mark = "\nLikely cause:";
    const std::size_t cause = did.find(mark);
    std::string text = wrapped(should) + wrapped(did.substr(0, cause));
    if (cause != std::string_view::npos) {
        text += wrapped(did.substr(cause, did.find(mark, cause + 1) - cause));
    }
    if (has_failed) {
        return text;
    }
    has_failed = true;
    ++results().failed;
    // What is wrong with memory, or from the first frame, upsets all the rest.
    const int remoteness = is_of_memory ? 0 : run.now.number <= 1 ? 1 : 2;
    note("\"failed\": " + json(check) + shot_of(text, run) +
             ", \"remoteness\": " + std::to_string(remoteness) +
             ", \"frame\": " + json(digest_of(run.now.frame)) +
             ", \"printed\": " + json(latest_printing()),
         "FAIL  " + check + '\n' + text + watch_it(run));
    return text;
}

bool has_noted_failure() {
    return has_failed;
}

void note_replayed(const Run& run) {
    const std::string digest = digest_of(run.now.frame);
    note("\"replayed\": " + json(digest), digest + '\n');
}

void note_end() {
    note("\"end\": true", std::to_string(results().passed) + " passed, " +
                              std::to_string(results().failed) + " failed\n");
}

void note_error(const std::string& problem) {
    note("\"error\": " + json(problem), "check: " + problem + '\n');
}

} // namespace paddleball_checks
