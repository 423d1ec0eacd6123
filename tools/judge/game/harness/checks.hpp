// All that a file of checks needs.
//
// A check plays the game and judges what it draws, so it serves for a
// learner's code as well as ours. It must accept any right answer: ask for
// behaviour that the lesson's page states, never for a flaw, a name, a colour
// or an order of random draws.
//
// The checks are linked with a learner's code, and a linker takes two things of
// one name for the same. So whatever a file defines goes in an unnamed
// namespace, and whatever files share goes in the inline paddleball_checks.
#pragma once

#include "course.hpp"
#include "expect.hpp"
#include "replay.hpp"

#include <catch.hpp>
