/// @file
/// The world that holds the balls and everything they hit.
#pragma once

#include <paddleball/core/box.hpp>
#include <paddleball/physics/components.hpp>
#include <paddleball/physics/entity.hpp>
#include <paddleball/physics/event.hpp>
#include <paddleball/physics/states.hpp>

#include <vector>

namespace paddleball {

/// @cond
namespace detail {
struct State;
}
/// @endcond

/// Balls, walls, goals, paddles and bricks, and the rules that move them.
///
/// Add entities, then each frame give commands, call step() and read events().
/// Lengths are in units, times in seconds, and y points down. A world is a
/// value: a copy plays on by itself, and the same handles work in it.
///
/// A bad argument throws `std::invalid_argument` with a message that names it,
/// and changes nothing. That means a number that is not finite (or is beyond
/// 1e100), a negative size, speed or time, `min` above `max`, or an entity
/// that is stale or of the wrong kind.
/// @ingroup physics
class World {
public:
    /// An empty world with the default settings.
    World() = default;
    /// An empty world, as in `World world({.seed = 7})`.
    explicit World(const WorldSettings& settings);
    /// Copies everything, the random state and the last events too.
    World(const World& other);
    /// Takes everything from `other`, which is left empty.
    World(World&& other) noexcept;
    /// Becomes a copy of `other`.
    World& operator=(const World& other);
    /// Takes everything from `other`, which is left empty.
    World& operator=(World&& other) noexcept;
    /// Frees the world's memory.
    ~World();

    /// @name Adding, placing and removing
    /// @{

    /// Adds a ball with its centre at `position`.
    Entity add_ball(Vec2 position, const Ball& ball = {});
    /// Adds a wall, which balls bounce off.
    Entity add_wall(const Box& box);
    /// Adds a goal, which stops balls.
    Entity add_goal(const Box& box);
    /// Adds a paddle. Its centre must be within `paddle.min` and `paddle.max`.
    Entity add_paddle(const Box& box, const Paddle& paddle = {});
    /// Adds a brick.
    Entity add_brick(const Box& box, const Brick& brick = {});
    /// Adds an entity made of any parts.
    Entity add(const Components& components);
    /// Puts an entity's centre at `position`, touching nothing on the way. A
    /// paddle must stay within its travel. A ball keeps its velocity, and a
    /// held one is released.
    void place(Entity entity, Vec2 position);
    /// Removes an entity. Balls that it held stop where they are.
    void remove(Entity entity);

    /// @}
    /// @name Stepping
    /// @{

    /// Advances everything by `dt` seconds, and replaces the events.
    void step(double dt);
    /// What the balls touched in the last step, in time order. Only step()
    /// changes this list, so a loop over it may add, remove and command.
    const std::vector<Event>& events() const;
    /// The seconds that balls spent waiting in the last step, summed, because
    /// they ran out of bounces.
    double dropped_time() const;

    /// @}
    /// @name Commands
    /// @{

    /// Launches a ball at its base speed in a direction of any length but
    /// zero. It is released if held, and its rally returns to 0.
    void ball_serve(Entity ball, double dir_x, double dir_y);
    /// Stops a ball, releases it, and puts its centre at (`x`, `y`).
    void ball_reset(Entity ball, double x, double y);
    /// Rests a ball at an offset from the centre of `holder` until it is
    /// served. The holder is any entity that is not a ball.
    void ball_hold(Entity ball, Entity holder, double offset_x,
                   double offset_y);
    /// Changes a ball's speed, up to its `max_speed`, and keeps its direction.
    /// It does nothing to a stopped or held ball.
    void ball_set_speed(Entity ball, double speed);
    /// Gives a ball exactly this velocity, even above its `max_speed`. It is
    /// released if held, and its rally carries on.
    void ball_set_velocity(Entity ball, Vec2 velocity);
    /// Changes the speed of a ball's later serves.
    void ball_set_base_speed(Entity ball, double speed);
    /// Chooses who moves a paddle.
    void paddle_set_control(Entity paddle, Control mode);
    /// Drives a paddle under Control::input at `axis` times its speed, until
    /// changed. `axis` is clamped to -1 to 1; positive is down or right.
    void paddle_set_input(Entity paddle, double axis);
    /// Changes a paddle's `ai_speed`, `ai_error`, `ai_predict` and
    /// `ai_reaction`.
    void paddle_set_ai(Entity paddle, double speed, double error, bool predict,
                       double reaction);
    /// Changes a paddle's half length and travel, and moves it into that.
    void paddle_resize(Entity paddle, double half_length, double min,
                       double max);
    /// Restores every brick. One that reappears on top of a ball is not solid
    /// to that ball until the ball has left it.
    void bricks_reset();

    /// @}
    /// @name Reading
    /// Lists are oldest first. They are copies, so a loop over one may add
    /// and remove entities.
    /// @{

    /// False for a handle that is stale or names nothing.
    bool contains(Entity entity) const;
    /// The centre of any entity.
    Vec2 position(Entity entity) const;
    /// The centre and size of any entity.
    Box box(Entity entity) const;
    /// What a collider does to a ball.
    ColliderKind kind(Entity collider) const;
    /// A ball's position, velocity, speed, rally and settings.
    BallState ball(Entity ball) const;
    /// A paddle's box and settings.
    PaddleState paddle(Entity paddle) const;
    /// A brick's box, hits left and settings.
    BrickState brick(Entity brick) const;
    /// Every ball.
    std::vector<Entity> balls() const;
    /// Every paddle.
    std::vector<Entity> paddles() const;
    /// Every brick, broken or not.
    std::vector<Entity> bricks() const;
    /// Every collider of kind `wall` that is neither a brick nor a paddle.
    std::vector<Entity> walls() const;
    /// Every collider: walls, goals, paddles and bricks, broken or not.
    std::vector<Entity> colliders() const;
    /// How many bricks are not broken.
    int bricks_standing() const;
    /// The seed and the bounce limit that the world was made with.
    WorldSettings settings() const;

    /// @}

private:
    // The state is kept out of this header so that games compile quickly.
    const detail::State& state() const;
    detail::State& state();

    detail::State* state_ = nullptr; // Owned. Null while the world is empty.
};

} // namespace paddleball
