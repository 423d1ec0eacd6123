/// @file
/// The settings from which entities are made.
#pragma once

#include <paddleball/core/vec2.hpp>
#include <paddleball/physics/layers.hpp>

#include <cstdint>
#include <optional>

namespace paddleball {

/// A box or a circle that flies, falls or slides, and bounces off colliders.
/// @ingroup physics
struct Ball {
    Vec2 half_extents{8, 8}; ///< Half its width and height, in units.
    double base_speed = 470; ///< The speed of a serve, in units per second.
    double speed_gain = 26;  ///< Units per second gained on a paddle's face.
    double max_speed = 1150; ///< Where the gain stops, in units per second.

    /// How far a paddle's very end turns it, in degrees from 0 to below 90.
    double max_bounce_angle = 50;

    /// In units per second; taken as given, even above `max_speed`.
    Vec2 velocity{0, 0};

    /// Above 0, the ball is round, with this radius in units. The world then
    /// sets both `half_extents` to match.
    double radius = 0;

    /// It flies through bricks, and damages each once on the way.
    bool piercing = false;

    /// The layers of colliders that it never touches, as in `{1, 3}`.
    Layers ignores{};

    /// It stops at the first solid that it hits, as a bolt does.
    bool stops_on_hit = false;

    /// An acceleration, in units per second per second; typically (0, 900).
    /// The ball falls unless it is held, has been reset or has scored.
    Vec2 gravity{0, 0};

    /// In t seconds its velocity is multiplied by e^(-drag * t); typically 0.3.
    double drag = 0;

    /// Units per second that it loses each second, until it stands still.
    double friction = 0;

    /// The share of its speed along the normal that a bounce gives back, from
    /// 0 to 1.
    double bounciness = 1;

    /// Above 0, it meets every other ball that has a mass, and is struck even
    /// at rest. Only the ratios of masses matter. It needs a `radius`.
    double mass = 0;
};

/// What a collider does to a ball.
/// @ingroup physics
enum class ColliderKind {
    wall,   ///< Mirrors its velocity.
    paddle, ///< Aims it by where it hit, and speeds it up.
    goal,   ///< Stops it.
    sensor, ///< Reports it as it enters, and lets it fly on.
};

/// A box, a circle or a segment that balls hit.
///
/// | Shape | Set |
/// |---|---|
/// | Box | `half_extents` |
/// | Circle | `radius` |
/// | Segment | `half_segment`, and `radius` if it has a thickness |
///
/// @snippet world.cpp shapes
/// @see <a href="manual-physics-rules.html#shapes">Shapes</a>.
/// @ingroup physics
struct BallCollider {
    Vec2 half_extents; ///< Half a box's width and height, in units.

    /// What it does to a ball. One of kind `paddle` with no Paddle component
    /// stands still, and its longer sides are its faces.
    ColliderKind kind = ColliderKind::wall;

    /// A circle's radius, or half a segment's thickness, in units.
    double radius = 0;

    /// From a segment's centre to either end, in units. It is solid from both
    /// sides, and its ends are round.
    Vec2 half_segment{};

    /// From 0 to 31. Balls and queries can ignore a layer.
    int layer = 0;

    /// It multiplies the ball's. If the product is above 1 this is a bumper,
    /// which speeds a ball up as far as its `max_speed`.
    double bounciness = 1;
};

/// The line along which a paddle moves.
/// @ingroup physics
enum class Axis {
    vertical,   ///< Up and down, as in Pong.
    horizontal, ///< Left and right, as in Breakout.
};

/// Who moves a paddle.
/// @ingroup physics
enum class Control {
    none,  ///< Nobody: it stands still.
    input, ///< The game, through World::paddle_set_input.
    ai,    ///< The computer.
};

/// Makes a collider move along one axis.
/// @ingroup physics
struct Paddle {
    Axis axis = Axis::vertical;      ///< The way it moves and its faces run.
    double speed = 560;              ///< At full input, in units per second.
    double min = -280;               ///< The lowest coordinate of its centre.
    double max = 280;                ///< The highest coordinate of its centre.
    Control control = Control::none; ///< Who moves it.
    double ai_speed = 320;     ///< The AI's top speed, in units per second.
    double ai_error = 50;      ///< The AI aims up to this many units off.
    bool ai_predict = false;   ///< Aim where the ball will be, not where it is.
    double ai_reaction = 0.25; ///< Seconds it waits when a ball turns its way.
};

/// Makes a collider breakable.
/// @ingroup physics
struct Brick {
    int hits = 1;   ///< How many hits break it; at least 1.
    int points = 7; ///< Reported with every hit.
};

/// Any entity, part by part, for World::add.
///
/// A paddle or a brick also needs a `ball_collider`. A ball has no other part,
/// and a brick cannot be a goal or a sensor. With no parts at all, the entity
/// is a mere point, which can still hold a ball.
/// @ingroup physics
struct Components {
    Vec2 position;                             ///< Its centre, in units.
    std::optional<Ball> ball;                  ///< Makes it a ball.
    std::optional<BallCollider> ball_collider; ///< Makes balls hit it.
    std::optional<Paddle> paddle;              ///< Makes it move.
    std::optional<Brick> brick;                ///< Makes it break.

    /// Any number that the game likes. Events carry it; see World::set_tag.
    std::uint64_t tag = 0;
};

/// The settings of a whole World.
/// @ingroup physics
struct WorldSettings {
    /// Decides the AI's mistakes: the same seed and input, the same game.
    std::uint64_t seed = 1;

    /// The most bounces of one ball in one step; at least 1. Past that the
    /// ball waits at its next contact, and World::dropped_time says how long.
    /// A ball with a force or a mass has this many in each 1/120 s instead.
    int max_bounces = 64;
};

} // namespace paddleball
