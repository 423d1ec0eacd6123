// All that a file of checks needs.
//
// A check plays the game and judges what it draws, so it serves for a
// learner's code as well as ours. It must accept any right answer: ask for
// behaviour that the lesson's page states, never for a flaw, a name, a colour
// or an order of random draws.
#pragma once

#include "course.hpp"
#include "expect.hpp"
#include "replay.hpp"

#include <catch.hpp>
