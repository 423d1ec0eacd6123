"""Source in, a Verdict out.

    kinds      `check`, and `kind_of`, which says what kind of work a lesson is
    kind       what each kind of work can do
    game/      a game that pb::run plays, under checks in C++
    project/   tests, a manual, a build and a window, under checks in Python
    building/  what their builds share

The checks themselves are not here. The judge is handed them as folders.
"""
