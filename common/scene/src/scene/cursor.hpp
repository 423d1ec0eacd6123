// Where the JSON parser has got to, which it does not tell its listener.
#pragma once

#include "scene/json.hpp"

#include <algorithm>
#include <streambuf>

namespace paddleball::detail {

// Feeds the parser a source's text, from `start` on.
class Cursor : public std::streambuf {
public:
    Cursor(const Source& source, std::size_t start)
        : text_(source.text), passed_(start) {
        char* first = const_cast<char*>(text_.data()); // It is only read.
        setg(first, first + start, first + text_.size());
    }

    // The start of the key, value or bracket that was just read. Call it once
    // for each. Only spaces and punctuation lie between one and the next.
    std::size_t take_token() {
        const std::size_t start = text_.find_first_not_of(" \t\n,:", passed_);
        // The parser finds the end of a number by reading one byte too far.
        const bool is_number =
            text_[start] == '-' || (text_[start] >= '0' && text_[start] <= '9');
        passed_ = gptr() - eback() - (is_number ? 1 : 0);
        return start;
    }

    // The last byte that was read.
    std::size_t last_read() const {
        return std::max<std::size_t>(gptr() - eback(), 1) - 1;
    }

private:
    std::string_view text_;
    std::size_t passed_;
};

} // namespace paddleball::detail
