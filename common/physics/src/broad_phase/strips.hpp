// One axis of a Grid: its columns, or its rows.
#pragma once

#include "../shapes/vectors.hpp"
#include "probe.hpp"

#include <utility>
#include <vector>

namespace paddleball::detail {

// From one strip to another, both included.
struct Span {
    int first = 0;
    int last = 0;
};

// Strip 0 is before the first line, strip 1 is from there to the next...
struct Strips {
    std::vector<double> lines; // In increasing order.

    // The index.
    std::vector<int> starts{0};
    int choices = 1; // How many strips one bin can reach into.
    double origin = 0;
    double scale = 0;

    std::size_t count() const { return lines.size() + 1; }

    // Call this once the lines are drawn. It cuts their range into even bins,
    // and notes where a search for a position in each may begin.
    void index() {
        starts.assign(2 * count(), 0);
        origin = lines.empty() ? 0 : lines.front();
        const double range = lines.empty() ? 0 : lines.back() - origin;
        scale =
            static_cast<double>(starts.size() - 1) / std::max(range, tolerance);
        for (const double line : lines) {
            ++starts[bin_at(line)];
        }
        choices = 1 + *std::max_element(starts.begin(), starts.end());
        int before = 0;
        for (int& start : starts) {
            const int latest = static_cast<int>(count()) - choices;
            before += std::exchange(start, std::min(before, latest));
        }
    }

    std::size_t bin_at(double position) const {
        const auto last = static_cast<double>(std::ssize(starts) - 1);
        return static_cast<int>(
            std::min(last, std::max(0.0, (position - origin) * scale)));
    }

    // A binary search, of only one or two steps if the lines are evenly spread.
    // It adds instead of branching, as that is quicker.
    int strip_at(double position) const {
        int strip = starts[bin_at(position)];
        for (int left = choices; left > 1; left -= left / 2) {
            const bool beyond = lines[strip + left / 2 - 1] <= position;
            strip += left / 2 * static_cast<int>(beyond);
        }
        return strip;
    }

    Span span(double low, double high) const {
        Span span{strip_at(low), 0};
        span.last = span.first;
        while (span.last < static_cast<int>(lines.size()) &&
               lines[span.last] < high) {
            ++span.last;
        }
        return span;
    }
};

// The strips that a moving box covers, as its front edge crosses line by line.
class Walk {
public:
    Walk(const Strips& strips, double low, double high, double velocity)
        : lines_(strips.lines), span_(strips.span(low, high)), low_(low),
          high_(high), velocity_(velocity), next_time_(front_crossing()) {}

    // When it enters another strip.
    double next_time() const { return next_time_; }

    // Enters that strip, and returns it.
    Span advance() {
        const int strip = velocity_ > 0 ? ++span_.last : --span_.first;
        next_time_ = front_crossing();
        return {strip, strip};
    }

    // The strips that it has entered, and has not left by `time`.
    Span span_at(double time) {
        const double move = velocity_ * time * a_shade_less;
        while (move > 0 && span_.first < span_.last &&
               lines_[span_.first] - low_ < move) {
            ++span_.first;
        }
        while (move < 0 && span_.first < span_.last &&
               lines_[span_.last - 1] - high_ > move) {
            --span_.last;
        }
        return span_;
    }

private:
    double front_crossing() const {
        if (velocity_ > 0 && span_.last < static_cast<int>(lines_.size())) {
            return (lines_[span_.last] - high_) / velocity_;
        }
        if (velocity_ < 0 && span_.first > 0) {
            return (lines_[span_.first - 1] - low_) / velocity_;
        }
        return never;
    }

    const std::vector<double>& lines_;
    Span span_;
    double low_;
    double high_;
    double velocity_;
    double next_time_;
};

} // namespace paddleball::detail
