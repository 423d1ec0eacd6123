/// @file
/// The CSV that `--trace` prints.
#pragma once

#include <paddleball/core/frame.hpp>

#include <string>
#include <vector>

namespace paddleball {

/// Turns frames into rows of CSV.
///
/// The columns are `frame,x,y,vx,vy,speed` of the first ball, and then one for
/// each paddle, score and counter in the frame that the trace was built from.
/// They never change: what a later frame lacks leaves an empty cell.
/// @ingroup app
class Trace {
public:
    /// Takes its columns from `first`.
    explicit Trace(const Frame& first);

    /// The names of the columns, as one line with its newline.
    std::string header() const;

    /// The line for `frame`, which is what step `number` left.
    std::string row(int number, const Frame& frame) const;

private:
    std::vector<std::string> columns_;
};

/// Prints a Trace on standard output.
/// @ingroup app
class TracePrinter {
public:
    /// Prints the row for `frame`, after the header if it is the first.
    /// @throws std::runtime_error if the output cannot be written.
    void print(int number, const Frame& frame);

    /// Sends on whatever is waiting in the buffer.
    /// @throws std::runtime_error if the output cannot be written.
    void flush();

    /// True once the reader has stopped reading, as `head` does. That is no
    /// error; the rest of the rows are dropped.
    bool closed() const { return closed_; }

private:
    void check(int result);

    std::optional<Trace> trace_;
    bool closed_ = false;
};

/// Short text that reads back as exactly `number`: "0.1", "300", "nan".
/// @ingroup app
std::string exact_text(double number);

} // namespace paddleball
