#include <paddleball/level.hpp>

#include "level/reach.hpp"
#include "text/text_file.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <array>

namespace paddleball {

namespace {

using namespace detail;

constexpr std::size_t max_level_bytes = std::size_t{64} * 1024;

struct Kind {
    std::u32string_view letters;
    int hits;
    int points;
};

constexpr std::array<Kind, 7> kinds{{
    {U"Yy", 1, 1},
    {U"Gg", 1, 3},
    {U"Oo", 1, 5},
    {U"Rr", 1, 7},
    {U"2", 2, 7},
    {U"3", 3, 7},
    {U"Xx", 0, 0},
}};

// Text copied from a web page has no-break spaces, which look just the same.
constexpr std::u32string_view spaces = U" \u00A0";
constexpr std::u32string_view blanks = U" \u00A0\t";

// One line of the file, without its comment or the blanks at its end.
struct Line {
    std::size_t number = 0;
    std::u32string cells;
};

std::u32string cells_of(std::string_view text) {
    std::u32string cells;
    while (!text.empty()) {
        cells += take_character(text);
    }
    cells.erase(cells.find_last_not_of(blanks) + 1);
    return cells;
}

// A blank line between rows is an empty row; a line of comment never is one.
std::vector<Line> grid_lines(std::string_view text) {
    std::vector<Line> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        const std::size_t comment = whole.find("//");
        Line line{number, cells_of(whole.substr(0, comment))};
        const bool can_be_empty_row =
            comment == std::string_view::npos && !lines.empty();
        if (!line.cells.empty() || can_be_empty_row) {
            lines.push_back(std::move(line));
        }
    }
    while (!lines.empty() && lines.back().cells.empty()) {
        lines.pop_back();
    }
    return lines;
}

std::string unknown_cell(char32_t cell) {
    if (cell == '\t') {
        return "a tab has no set width; use dots or spaces for empty cells";
    }
    return character_name(cell) +
           " is not a brick; use Y, G, O, R, 2, 3 or X, a dot for an empty "
           "cell, and // to start a comment";
}

// Null for an empty cell.
const Kind* kind_of(char32_t cell, std::string_view file, TextPosition at) {
    for (const Kind& kind : kinds) {
        if (kind.letters.find(cell) != std::u32string_view::npos) {
            return &kind;
        }
    }
    if (cell != '.' && spaces.find(cell) == std::u32string_view::npos) {
        refuse(file, at, unknown_cell(cell));
    }
    return nullptr;
}

void add_row(Level& level, int row, const Line& line, std::string_view file) {
    int column = 0;
    for (const char32_t cell : line.cells) {
        const TextPosition at{line.number, column + std::size_t{1}};
        const Kind* kind = kind_of(cell, file, at);
        if (row >= level_rows) {
            refuse(file, at,
                   "the level is too tall: the court has room for " +
                       std::to_string(level_rows) + " rows");
        }
        if (column >= level_columns) {
            refuse(file, at,
                   "the row is too long: the court has room for " +
                       std::to_string(level_columns) +
                       " cells, and a space counts as one");
        }
        if (kind != nullptr) {
            level.bricks.push_back(
                {row, column, kind->hits, kind->points, kind->hits > 0});
        }
        ++column;
    }
}

} // namespace

Level parse_level(std::string_view text, std::string_view name) {
    const std::vector<Line> lines =
        grid_lines(decode_text(text, name, max_level_bytes));
    Level level;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        add_row(level, static_cast<int>(row), lines[row], name);
    }

    if (std::none_of(level.bricks.begin(), level.bricks.end(),
                     [](const LevelBrick& b) { return b.breakable; })) {
        refuse(name, {lines.empty() ? 1 : lines.front().number, 1},
               "the level has no brick to break; add a Y, G, O, R, 2 or 3");
    }
    if (const std::optional<LevelBrick> brick = first_walled_in(level)) {
        refuse(name, {lines[brick->row].number, brick->column + std::size_t{1}},
               "unbreakable bricks wall this one in, so the level cannot be "
               "cleared; leave a gap");
    }
    return level;
}

Level load_level(std::string_view path) {
    return parse_level(read_bytes(path, max_level_bytes), path);
}

} // namespace paddleball
