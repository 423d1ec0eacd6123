#include <paddleball/app/trace.hpp>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <stdexcept>

namespace paddleball {

void TracePrinter::print(int number, const Frame& frame) {
    if (closed_) {
        return;
    }
    std::string text = trace_ ? "" : trace_.emplace(frame).header();
    text += trace_->row(number, frame);
    check(std::fputs(text.c_str(), stdout));
}

void TracePrinter::flush() {
    if (trace_ && !closed_) {
        check(std::fflush(stdout));
    }
}

void TracePrinter::check(int result) {
    if (result != EOF) {
        return;
    }
    // Windows reports a closed pipe as an invalid argument.
    closed_ = errno == EPIPE || errno == EINVAL;
    if (!closed_) {
        throw std::runtime_error(std::string("cannot write the --trace: ") +
                                 std::strerror(errno));
    }
}

} // namespace paddleball
