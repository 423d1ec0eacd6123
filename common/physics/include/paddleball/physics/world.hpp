/// @file
/// The world that holds the balls and everything they hit.
#pragma once

#include <paddleball/core/box.hpp>
#include <paddleball/physics/components.hpp>
#include <paddleball/physics/entity.hpp>
#include <paddleball/physics/event.hpp>
#include <paddleball/physics/queries.hpp>
#include <paddleball/physics/states.hpp>

#include <vector>

namespace paddleball {

/// @cond
namespace detail {
struct State;
struct Internals;
} // namespace detail
/// @endcond

/// Balls, the colliders that they meet, and the rules that move them.
///
/// Add entities, then each frame give commands, call step() and read events().
/// Lengths are in units, times in seconds, and y points down. A world is a
/// value: a copy plays on by itself, and the same handles work in it.
///
/// @snippet world.cpp first
///
/// A bad argument throws `std::invalid_argument` with a message that names it,
/// and changes nothing. In every call, a number is bad if it is not finite or
/// is beyond 1e100, and a handle is bad if it is stale. Each call lists what
/// else it refuses.
/// @see The manual's <a href="manual-physics.html">guide</a> and
/// <a href="manual-physics-rules.html">rules</a>, and
/// <a href="lesson-library.html">lesson 24</a>, which rebuilds Pong on it.
/// @ingroup physics
class World {
public:
    /// An empty world with the default settings.
    World();
    /// An empty world, as in `World world({.seed = 7})`.
    /// @param settings The AI's seed, and the limit on bounces.
    /// @throws std::invalid_argument if `max_bounces` is below 1.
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

    /// Adds a ball, which is a box unless it is given a radius.
    /// @param position Its centre, in units.
    /// @param ball Its shape, speeds and velocity. By default it is 16 units
    /// square, and stands still until it is served.
    /// @return Its handle.
    /// @throws std::invalid_argument for a negative size or speed, an angle of
    /// 90 degrees or more, a layer outside 0 to 31, a negative drag, friction
    /// or mass, a bounciness outside 0 to 1, or a mass with no radius.
    /// @par Example
    /// @snippet world.cpp add_ball
    /// @see <a href="manual-physics-rules.html#shapes">Round balls</a>.
    Entity add_ball(Vec2 position, const Ball& ball = {});

    /// Adds a wall, which balls bounce off. For a peg or a slope, see add().
    /// @param box Its centre and half extents, in units.
    /// @return Its handle.
    /// @throws std::invalid_argument for a negative size.
    /// @see <a href="lesson-swept-walls.html">Lesson 15</a>.
    Entity add_wall(const Box& box);

    /// Adds a goal, which stops a ball where it first touches.
    /// @param box Its centre and half extents, in units.
    /// @return Its handle.
    /// @throws std::invalid_argument for a negative size.
    /// @see <a href="lesson-swept-goals.html">Lesson 16</a>.
    Entity add_goal(const Box& box);

    /// Adds a sensor, which makes one event as a ball enters and lets it by.
    /// @param box Its centre and half extents, in units.
    /// @return Its handle.
    /// @throws std::invalid_argument for a negative size.
    /// @par Example
    /// @snippet world.cpp add_sensor
    /// @see <a href="manual-physics-games.html">Settings for games</a>.
    Entity add_sensor(const Box& box);

    /// Adds a paddle, whose faces aim a ball and speed it up.
    /// @param box Its centre and half extents, in units.
    /// @param paddle Its axis, travel, speed, and who moves it.
    /// @return Its handle.
    /// @throws std::invalid_argument for a negative size, speed or time, `min`
    /// above `max`, or a centre that is not between them.
    /// @par Example
    /// @snippet world.cpp add_paddle
    /// @see <a href="lesson-hit-angles.html">Lesson 8</a> for the aim, and
    /// <a href="lesson-moving-paddles.html">lesson 18</a> for the motion.
    Entity add_paddle(const Box& box, const Paddle& paddle = {});

    /// Adds a brick: a wall that breaks, and then stays as a broken brick.
    ///
    /// A flying ball that it lands on jumps out of it, unless you then call
    /// ball_ignore_overlaps().
    /// @param box Its centre and half extents, in units.
    /// @param brick How many hits break it, and the points for each.
    /// @return Its handle.
    /// @throws std::invalid_argument for a negative size, or `hits` below 1.
    /// @par Example
    /// @snippet world.cpp add_brick
    /// @see <a href="lesson-bricks.html">Lesson 19</a>, and
    /// <a href="lesson-seams.html">lesson 20</a> for bricks that touch.
    Entity add_brick(const Box& box, const Brick& brick = {});

    /// Adds an entity made of any parts: a peg, a slope or a moving brick.
    /// @param components Its centre, its parts and its tag.
    /// @return Its handle.
    /// @throws std::invalid_argument for whatever the other calls refuse, and
    /// for parts or shapes that cannot go together; see Components.
    /// @par Example
    /// @snippet world.cpp shapes
    /// @see <a href="manual-physics-rules.html#shapes">Shapes</a>.
    Entity add(const Components& components);

    /// Moves any entity at once, touching nothing on the way.
    ///
    /// A ball keeps its velocity, and a held one is released. A collider that
    /// should hit balls as it moves needs glide() instead.
    /// @param entity What to move.
    /// @param position Its new centre, in units.
    /// @throws std::invalid_argument if a paddle would leave its travel.
    void place(Entity entity, Vec2 position);

    /// Sends a collider somewhere in a straight line, as a mallet goes.
    ///
    /// It strikes what it meets with its own velocity, and stops short rather
    /// than push a ball into a solid. Another glide, or place(), ends this one.
    /// A paddle obeys its control again once the glide is over.
    /// @param collider Any collider. Other colliders do not stop it.
    /// @param x,y Where its centre ends up, in units.
    /// @param seconds How long it takes, over any number of steps. To follow a
    /// pointer, give the next step's `dt`.
    /// @throws std::invalid_argument if it is not a collider, `seconds` is not
    /// above 0, or a paddle would leave its travel.
    void glide(Entity collider, double x, double y, double seconds);

    /// Gives an entity a number of the game's own, which its events carry.
    ///
    /// An event keeps the tag even after the entity has been removed.
    /// @param entity Any entity.
    /// @param tag Any number, such as a place in the game's own table.
    /// @par Example
    /// @snippet world.cpp set_tag
    void set_tag(Entity entity, std::uint64_t tag);

    /// Removes an entity. Balls that it held are released, and stand still.
    /// @param entity Any entity. Its handle is stale from then on.
    /// @throws std::invalid_argument if it was removed already. Two events of
    /// one step can name the same entity, so ask contains() first.
    void remove(Entity entity);

    /// @}
    /// @name Stepping
    /// @{

    /// Advances everything, and replaces the events.
    /// @param dt In seconds; typically 1/60. No ball tunnels at any `dt`.
    /// @throws std::invalid_argument if `dt` is negative, or is over an hour
    /// while any ball has a force or a mass.
    /// @par Example
    /// @snippet world.cpp step
    /// @see <a href="lesson-swept-box.html">Lesson 13</a> for the sweep, and
    /// <a href="lesson-leftover-time.html">lesson 17</a> for the loop.
    void step(double dt);

    /// What the balls touched in the last step.
    /// @return The events, in time order. Only step() changes this list, so a
    /// loop over it may add, remove and command.
    const std::vector<Event>& events() const;

    /// How long balls waited in the last step, having run out of bounces.
    /// @return Seconds, summed over the balls; usually 0.
    double dropped_time() const;

    /// @}
    /// @name Commands for a ball
    /// Each takes effect at once, and throws `std::invalid_argument` if `ball`
    /// is not a ball.
    /// @{

    /// Launches a ball at its base speed, and sets its rally to 0.
    ///
    /// A held ball is released, always on its holder's side of any wall.
    /// @param ball The ball.
    /// @param dir_x,dir_y The direction, of any length.
    /// @throws std::invalid_argument if both are 0.
    /// @par Example
    /// @snippet world.cpp ball_serve
    void ball_serve(Entity ball, double dir_x, double dir_y);

    /// Stops a ball, releases it, and moves it. It does not fall from there.
    /// @param ball The ball.
    /// @param x,y Its new centre, in units.
    void ball_reset(Entity ball, double x, double y);

    /// Rests a ball on another entity, which carries it until it is served.
    /// @param ball The ball. It touches nothing while it is held.
    /// @param holder What it follows, such as a paddle.
    /// @param offset_x,offset_y From that one's centre to its own, in units.
    /// @throws std::invalid_argument if `holder` is a ball.
    /// @see <a href="lesson-serve-and-lives.html">Lesson 36</a>.
    void ball_hold(Entity ball, Entity holder, double offset_x,
                   double offset_y);

    /// Changes a flying ball's speed, and keeps its direction.
    /// @param ball The ball. If it is stopped or held, nothing happens.
    /// @param speed In units per second; it gets no more than its `max_speed`.
    /// @throws std::invalid_argument if `speed` is negative.
    /// @see <a href="lesson-speed-ups.html">Lesson 33</a>.
    void ball_set_speed(Entity ball, double speed);

    /// Gives a ball exactly this velocity, even above its `max_speed`.
    /// @param ball The ball. It is released if held, and its rally carries on.
    /// @param velocity In units per second.
    void ball_set_velocity(Entity ball, Vec2 velocity);

    /// Changes the speed of a ball's later serves.
    /// @param ball The ball.
    /// @param speed In units per second.
    /// @throws std::invalid_argument if `speed` is negative.
    void ball_set_base_speed(Entity ball, double speed);

    /// Changes a ball's top speed, and slows it to that if it is faster.
    /// @param ball The ball.
    /// @param speed In units per second.
    /// @throws std::invalid_argument if `speed` is negative.
    void ball_set_max_speed(Entity ball, double speed);

    /// Makes a ball a box of a new size, about the same centre.
    /// @param ball The ball. If it grows into a wall, it moves back out.
    /// @param half_extents Half its width and height, in units.
    /// @throws std::invalid_argument for a negative size, or if it has a mass.
    void ball_resize(Entity ball, Vec2 half_extents);

    /// Makes a ball round and of a new size, about the same centre.
    /// @param ball The ball. If it grows into a wall, it moves back out.
    /// @param radius In units.
    /// @throws std::invalid_argument if `radius` is negative, or is 0 and the
    /// ball has a mass.
    void ball_set_radius(Entity ball, double radius);

    /// Chooses whether a ball flies through the bricks that it damages.
    /// @param ball The ball. It flies on out of any brick that it is inside.
    /// @param piercing True for a fireball.
    /// @par Example
    /// @snippet world.cpp piercing
    void ball_set_piercing(Entity ball, bool piercing);

    /// Chooses the colliders that a ball never touches.
    /// @param ball The ball.
    /// @param layers Their layers, as in `{1, 3}`; `{}` for none.
    /// @throws std::invalid_argument for a layer outside 0 to 31.
    void ball_set_ignores(Entity ball, Layers layers);

    /// Lets a ball fly out of the solids that are on top of it now.
    ///
    /// Each is solid again once the ball has left it, as after bricks_reset().
    /// @param ball The ball.
    /// @par Example
    /// @snippet world.cpp ball_ignore_overlaps
    void ball_ignore_overlaps(Entity ball);

    /// Changes how a ball falls.
    /// @param ball The ball.
    /// @param gravity In units per second per second; (0, 0) for none.
    void ball_set_gravity(Entity ball, Vec2 gravity);

    /// Changes how the air slows a ball.
    /// @param ball The ball.
    /// @param drag In t seconds its velocity is multiplied by e^(-drag * t).
    /// @throws std::invalid_argument if `drag` is negative.
    void ball_set_drag(Entity ball, double drag);

    /// Changes how the table slows a ball.
    /// @param ball The ball.
    /// @param friction Units per second that it loses each second.
    /// @throws std::invalid_argument if `friction` is negative.
    void ball_set_friction(Entity ball, double friction);

    /// Changes how well a ball bounces.
    /// @param ball The ball.
    /// @param bounciness From 0, for not at all, to 1, for no loss.
    /// @throws std::invalid_argument if `bounciness` is outside 0 to 1.
    void ball_set_bounciness(Entity ball, double bounciness);

    /// Changes a ball's mass.
    /// @param ball The ball.
    /// @param mass Above 0, it meets the other balls that have one.
    /// @throws std::invalid_argument if `mass` is negative, or is above 0 and
    /// the ball is a box.
    void ball_set_mass(Entity ball, double mass);

    /// @}
    /// @name Commands for colliders
    /// Each takes effect at once, and throws `std::invalid_argument` if
    /// `paddle` has no Paddle part, or `brick` no Brick part.
    /// @{

    /// Changes how well balls bounce off a collider.
    /// @param collider Any collider.
    /// @param bounciness It multiplies the ball's. A product above 1 makes a
    /// bumper.
    /// @throws std::invalid_argument if it is not a collider, or `bounciness`
    /// is negative.
    void collider_set_bounciness(Entity collider, double bounciness);

    /// Chooses who moves a paddle.
    /// @param paddle The paddle.
    /// @param mode Nobody, the game's input or the computer.
    /// @throws std::invalid_argument if `mode` is none of those.
    void paddle_set_control(Entity paddle, Control mode);

    /// Drives a paddle that is under Control::input, until this is changed.
    /// @param paddle The paddle.
    /// @param axis The share of its speed, which is kept from -1 to 1.
    /// Positive is down or right.
    void paddle_set_input(Entity paddle, double axis);

    /// Changes how fast full input moves a paddle.
    /// @param paddle The paddle.
    /// @param speed In units per second.
    /// @throws std::invalid_argument if `speed` is negative.
    void paddle_set_speed(Entity paddle, double speed);

    /// Changes how well the computer plays a paddle under Control::ai.
    /// @param paddle The paddle.
    /// @param speed Its top speed, in units per second.
    /// @param error The furthest that it aims off, in units.
    /// @param predict True to aim where the ball will be, not where it is.
    /// @param reaction How long it waits on each approach, in seconds.
    /// @throws std::invalid_argument if any number is negative.
    /// @see Lessons <a href="lesson-ai-tracking.html">21</a>,
    /// <a href="lesson-ai-mistakes.html">22</a> and
    /// <a href="lesson-ai-prediction.html">23</a>.
    void paddle_set_ai(Entity paddle, double speed, double error, bool predict,
                       double reaction);

    /// Changes a paddle's length and travel, and moves it into that travel.
    /// @param paddle The paddle.
    /// @param half_length In units: a box's along its axis, a segment's own,
    /// or a circle's radius.
    /// @param min,max The limits of its centre, in units.
    /// @throws std::invalid_argument for a negative length, or `min` above
    /// `max`.
    /// @see <a href="lesson-shrinking-paddle.html">Lesson 34</a>.
    void paddle_resize(Entity paddle, double half_length, double min,
                       double max);

    /// Changes how many more hits a brick takes, even a broken one.
    /// @param brick The brick.
    /// @param hits Its `hits_left`, and its `hits` from now on. 0 breaks it
    /// with no event, and leaves its `hits` for bricks_reset().
    /// @throws std::invalid_argument if `hits` is negative.
    void brick_set_hits(Entity brick, int hits);

    /// Restores every brick.
    ///
    /// One that reappears on top of a ball is not solid to that ball until the
    /// ball has left it.
    /// @see <a href="lesson-second-wall.html">Lesson 35</a>.
    void bricks_reset();

    /// @}
    /// @name Queries
    /// They change nothing, and take each collider to be standing where it is.
    /// @{

    /// Finds the first collider on a straight line.
    ///
    /// It sees through balls, sensors, broken bricks and whatever it starts in.
    /// From a point on an outline, heading in, it hits at a distance of 0.
    /// @param origin Where the ray starts, in units.
    /// @param direction The way that it goes, of any length.
    /// @param max_distance How far it goes, in units.
    /// @param ignores More layers to see through.
    /// @return What it meets and where, or nothing.
    /// @throws std::invalid_argument for a zero direction, a negative distance
    /// or a layer outside 0 to 31.
    /// @par Example
    /// @snippet world.cpp cast_ray
    /// @see <a href="lesson-ray-cast.html">Lesson 12</a>.
    std::optional<RayHit> cast_ray(Vec2 origin, Vec2 direction,
                                   double max_distance = 1e100,
                                   Layers ignores = {}) const;

    /// Tries a shot: what one step would do with this ball, were it alone.
    ///
    /// The path ends early at a goal, or after the world's `max_bounces`. Under
    /// a force it follows the curve, until the ball rests or an hour is up.
    /// @param ball The ball, whether it is flying, stopped or held.
    /// @param velocity What it would set off with, in units per second.
    /// @param seconds How long to follow it.
    /// @return Where it would turn, and what it would touch.
    /// @throws std::invalid_argument if `ball` is not a ball, or `seconds` is
    /// negative.
    /// @par Example
    /// @snippet world.cpp ball_path
    BallPath ball_path(Entity ball, Vec2 velocity, double seconds) const;

    /// Finds what reaches into a box. Only to touch its edge is not enough.
    /// @param box The area, in units. With no size, it is a point.
    /// @param ignores The layers of colliders to leave out.
    /// @return The balls and colliders, oldest first, but no broken bricks.
    /// @throws std::invalid_argument for a negative size, or a layer outside 0
    /// to 31.
    /// @par Example
    /// @snippet world.cpp overlapping
    std::vector<Entity> overlapping(const Box& box, Layers ignores = {}) const;

    /// @}
    /// @name Reading
    /// Lists are oldest first. They are copies, so a loop over one may add
    /// and remove entities.
    /// @{

    /// Is an entity in this world?
    /// @param entity Any handle. This is the one call that takes a stale one.
    /// @return False if it is stale or names nothing.
    bool contains(Entity entity) const;

    /// Where an entity is.
    /// @param entity Any entity.
    /// @return Its centre, in units.
    Vec2 position(Entity entity) const;

    /// How fast an entity is going.
    /// @param entity Any entity.
    /// @return A ball's velocity, or that of a collider's glide, in units per
    /// second. For anything else it is (0, 0).
    Vec2 velocity(Entity entity) const;

    /// Where an entity is, and how big.
    /// @param entity Any entity.
    /// @return The smallest box that holds it, in units.
    Box box(Entity entity) const;

    /// The game's own number for an entity.
    /// @param entity Any entity.
    /// @return What set_tag() or add() gave it; otherwise 0.
    std::uint64_t tag(Entity entity) const;

    /// What a collider does to a ball.
    /// @param collider A wall, goal, paddle, brick or sensor.
    /// @return Its kind. A brick's is usually `wall`.
    /// @throws std::invalid_argument if it is not a collider.
    ColliderKind kind(Entity collider) const;

    /// Reads a collider, as for drawing a peg or a slope.
    /// @param collider A wall, goal, paddle, brick or sensor.
    /// @return A copy of its shape, kind, layer and bounciness.
    /// @throws std::invalid_argument if it is not a collider.
    BallCollider collider(Entity collider) const;

    /// Reads a ball.
    /// @param ball The ball.
    /// @return A copy of its position, velocity, speed, rally and settings.
    /// @throws std::invalid_argument if it is not a ball.
    BallState ball(Entity ball) const;

    /// Reads a paddle.
    /// @param paddle The paddle.
    /// @return A copy of its box, input and settings.
    /// @throws std::invalid_argument if it has no Paddle part.
    PaddleState paddle(Entity paddle) const;

    /// Reads a brick.
    /// @param brick The brick, broken or not.
    /// @return A copy of its box, hits left and settings.
    /// @throws std::invalid_argument if it has no Brick part.
    BrickState brick(Entity brick) const;

    /// Every ball.
    std::vector<Entity> balls() const;
    /// Every collider that has a Paddle part.
    std::vector<Entity> paddles() const;
    /// Every brick, broken or not.
    std::vector<Entity> bricks() const;
    /// Every collider of kind `wall` that is neither a brick nor a paddle.
    std::vector<Entity> walls() const;
    /// Every wall, goal, paddle, sensor and brick, broken or not.
    std::vector<Entity> colliders() const;
    /// How many bricks are not broken.
    int bricks_standing() const;
    /// The seed and the bounce limit that the world was made with.
    WorldSettings settings() const;

    /// @}

private:
    friend struct detail::Internals; // The library's own tests define it.

    const detail::State& state() const;
    detail::State& state();

    // One State, or none while the world is empty. So that games compile
    // quickly it is kept out of this header, and so is <memory>: a vector owns
    // it as well as a smart pointer would, and copies it too.
    std::vector<detail::State> state_;
};

} // namespace paddleball
