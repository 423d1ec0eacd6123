// Resting contact: what a ball on the clock leans on.
//
// A dull ball would bounce ever lower and ever more often, without end. So a
// touch that is no harder than two ticks of falling is gentle: it makes no
// bounce and no event. The ball then takes a chord that all of its supports
// allow. If that goes nowhere it rests, until one of its props is disturbed.
//
//            o  free           o-> sliding         \ o /  resting
//           /               -------                 \ /
//     -----*-----
#pragma once

#include "../contacts/contact.hpp"
#include "../court/balls.hpp"
#include "../court/steering.hpp"

namespace paddleball::detail {

// How many gentle touches a ball has in one tick, before it must wait.
inline constexpr unsigned most_leans = 32;

// A collider or another ball that a ball is touching, and is not about to hit.
struct Support {
    Vec2 normal;      // Of length 1.
    double speed = 0; // The least at which the ball must go along that.
    Prop prop;
    const Body* body = nullptr;
    bool moves = false;
    bool is_dull = false;
};

using Supports = Few<Support, 16>;

// A ball's velocity as another finds it. One that is waiting stands still.
inline Vec2 going(const Flight& flight, double time) {
    return flight.waiting ? Vec2{} : flight.velocity_at(time);
}

// All of these are for a ball whose leg has just begun.

// Is it so soft a touch that the ball only leans on the collider?
bool is_gentle(const Flight& flight, const Contact& contact);

// The same for two balls that close at this speed along `normal`.
bool is_gentle(const Flight& a, const Flight& b, Vec2 normal, double closing);

// Oldest first. `touches` are the contacts that are known already.
Supports find_supports(const Court& court, const Balls& balls,
                       const Flight& flight, const Contacts& touches);

// Sets the ball on a chord that its supports allow. If there is none, returns
// the colliders that are pushing it, which must stop.
Bodies lean(Flight& flight, const Supports& supports);

// The same after touching colliders, most of which it simply flies clear of.
Bodies go_on_from(const Court& court, const Balls& balls, Flight& flight,
                  const Contacts& touches);

// At `time`: sets a resting ball going if a prop has moved, broken or gone.
void check_props(const Court& court, const Balls& balls, Flight& flight,
                 double time);

} // namespace paddleball::detail
