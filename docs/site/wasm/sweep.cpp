// The library's sweep, for the diagram that a reader can drag.
#include "page.hpp"

#include <paddleball/physics/sweep.hpp>

#include <array>
#include <limits>

namespace paddleball::web {

// Sweeps a ball of `radius` through the move (dx, dy) at a box. The answer is
// eight numbers: when it enters and leaves the x slab, the same for the y slab
// and for the box, and the normal. Whatever does not happen is not a number.
FOR_PAGE("sweep")
const double* explain_sweep(double x, double y, double radius, double dx,
                            double dy, double box_x, double box_y,
                            double half_width, double half_height) {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    constexpr Interval never{none, none};

    const Box ball{{x, y}, {radius, radius}};
    const Box box{{box_x, box_y}, {half_width, half_height}};
    const Box grown{box.center, box.half_extents + ball.half_extents};
    const auto in_x = slab(x, dx, grown.left(), grown.right()).value_or(never);
    const auto in_y = slab(y, dy, grown.top(), grown.bottom()).value_or(never);
    const Hit hit =
        sweep(ball, {dx, dy}, box).value_or(Hit{none, none, {none, none}});

    static std::array<double, 8> answer;
    answer = {in_x.entry, in_x.exit, in_y.entry,   in_y.exit,
              hit.entry,  hit.exit,  hit.normal.x, hit.normal.y};
    return answer.data();
}

} // namespace paddleball::web
