// Takes the place of with_box2d.cpp where Box2D is not installed.
#include "bench.hpp"

bench::Step bench::box2d_step(const Scene& /*scene*/) {
    return {};
}
