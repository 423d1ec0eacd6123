#include <paddleball/app/press.hpp>

namespace paddleball {

void hold_presses(Input& input, const std::vector<Press>& presses, int frame) {
    for (const Press& held : presses) {
        if (held.first <= frame && frame <= held.last) {
            input.hold(held.action);
        }
    }
}

void place_pointer(Input& input, const std::vector<Pointing>& points,
                   int frame) {
    for (const Pointing& point : points) {
        if (point.first <= frame && frame <= point.last) {
            input.point_at(point.position);
        }
    }
}

} // namespace paddleball
