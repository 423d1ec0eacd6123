// The cloth, the cushions, the pockets and the balls.
#pragma once

#include "../tabletop.hpp"

#include <array>
#include <optional>

namespace pool {

inline constexpr pb::Box cloth{pb::court_center, {340, 180}};
inline constexpr double ball_radius = 14;
inline constexpr double pocket_radius = 28;

inline constexpr std::array<pb::Vec2, 6> pockets{
    {{cloth.left(), cloth.top()},
     {cloth.center.x, cloth.top() - 18},
     {cloth.right(), cloth.top()},
     {cloth.left(), cloth.bottom()},
     {cloth.center.x, cloth.bottom() + 18},
     {cloth.right(), cloth.bottom()}}};

inline constexpr pb::Vec2 head_spot{230, 300}; // for the cue ball
inline constexpr pb::Vec2 foot_spot{540, 300}; // for the front of the rack

// A ball's tag is its number. The cue ball's is 0.
inline constexpr std::uint64_t black = 8;
inline constexpr std::uint64_t highest_number = 10;

struct Table {
    pb::World world;
    pb::Entity cue_ball;

    // No two racks are quite alike, or one good break would always work.
    explicit Table(pb::Random& random);

    bool is_still() const;

    // Brings a ball back on `spot`, or the nearest free place inward.
    void respot(pb::Entity ball, pb::Vec2 spot);

    // What the cue ball would touch first, if it were struck.
    std::optional<pb::Event> first_contact(pb::Vec2 velocity) const;
};

} // namespace pool
