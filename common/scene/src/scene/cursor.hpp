// Where the JSON parser has got to, which it does not tell its listener.
#pragma once

#include "scene/json.hpp"
#include "scene/limits.hpp"

#include <algorithm>
#include <streambuf>

namespace paddleball::detail {

// Feeds the parser a source's text, from `start` on.
class Cursor : public std::streambuf {
public:
    Cursor(const Source& source, std::size_t start)
        : source_(source), passed_(start) {
        char* first = const_cast<char*>(source.text.data()); // It is only read.
        setg(first, first + start, first + start);
    }

    // The start of the key, value or bracket that was just read. Call it once
    // for each. Only spaces and punctuation lie between one and the next.
    std::size_t take_token() {
        const char* start = eback() + passed_;
        while (*start <= ' ' || *start == ',' || *start == ':') {
            ++start;
        }
        // The parser finds the end of a number by reading one byte too far.
        const bool is_number =
            *start == '-' || (*start >= '0' && *start <= '9');
        passed_ = read() - (is_number ? 1 : 0);
        return start - eback();
    }

    // The last byte that was read.
    std::size_t last_read() const {
        return std::max<std::size_t>(read(), 1) - 1;
    }

private:
    std::size_t read() const { return gptr() - eback(); }

    // The parser makes several copies of a token, so ration its length.
    int_type underflow() override {
        const std::size_t size = source_.text.size();
        if (read() == size) {
            return traits_type::eof();
        }
        const std::size_t end = std::min(passed_ + limits::token_bytes, size);
        if (read() >= end) {
            source_.refuse(passed_, "past the limit of " +
                                        std::to_string(limits::token_bytes) +
                                        " bytes in one text, number or gap");
        }
        setg(eback(), gptr(), eback() + end);
        return traits_type::to_int_type(*gptr());
    }

    const Source& source_;
    std::size_t passed_; // Where the last token ended.
};

} // namespace paddleball::detail
