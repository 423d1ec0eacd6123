// The commands that change a ball's forces, bounciness and mass.
#include <paddleball/physics/world.hpp>

#include "check.hpp"

namespace paddleball {

using namespace detail;

namespace {

// Changes one setting that may put the ball on the clock, or take it off. A
// game may give the same value in every frame, and that changes no path.
template <class Value>
void retune(State& state, Flight& flight, Value Ball::*setting, Value value) {
    if (flight.ball.*setting == value) {
        return;
    }
    restart_leg(state.court, flight);
    leave_chord(flight);
    flight.ball.*setting = value;
    const bool on_clock = needs_clock(flight.ball);
    state.balls.on_clock += int{on_clock} - int{flight.on_clock};
    flight.on_clock = on_clock;
    flight.waiting = false;
    state.forecasts.forget(state.balls.places[flight.entity.index]);
    resume(flight);
}

} // namespace

void World::ball_set_gravity(Entity ball, Vec2 gravity) {
    const Check check("ball_set_gravity");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.number("gravity", gravity);
    retune(state(), flight, &Ball::gravity, gravity);
}

void World::ball_set_drag(Entity ball, double drag) {
    const Check check("ball_set_drag");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.not_negative("drag", drag);
    retune(state(), flight, &Ball::drag, drag);
}

void World::ball_set_friction(Entity ball, double friction) {
    const Check check("ball_set_friction");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.not_negative("friction", friction);
    retune(state(), flight, &Ball::friction, friction);
}

void World::ball_set_bounciness(Entity ball, double bounciness) {
    const Check check("ball_set_bounciness");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.share("bounciness", bounciness);
    flight.ball.bounciness = bounciness;
}

void World::ball_set_mass(Entity ball, double mass) {
    const Check check("ball_set_mass");
    Flight& flight = state().balls.all[check.ball(state(), ball)];
    check.mass("mass", mass, flight.ball.radius);
    if ((mass > 0) != (flight.ball.mass > 0)) {
        state().balls.unfile_all();
        state().props_changed = true;
    }
    retune(state(), flight, &Ball::mass, mass);
}

} // namespace paddleball
