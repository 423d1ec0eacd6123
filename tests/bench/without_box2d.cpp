// Takes the place of time_box2d.cpp where Box2D is not installed.
#include "bench.hpp"

std::optional<bench::Result> bench::time_box2d(const Scene& /*scene*/,
                                               const Effort& /*effort*/) {
    return std::nullopt;
}
