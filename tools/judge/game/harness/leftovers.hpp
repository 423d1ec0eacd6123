// Decides what a game finds in memory that it has not set, or has given back.
// That is zero, unless a check asks for something else.
#pragma once

inline namespace paddleball_checks {

// The byte that fills the heap. The lines that `./course check` adds to find
// an uninitialised variable read it too.
extern unsigned char leftover_byte;

// Fills the stack below the caller with it, unless it is zero.
void leave_it_on_the_stack();

} // namespace paddleball_checks
