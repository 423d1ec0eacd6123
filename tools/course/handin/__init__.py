"""Reads a learner's code, in whatever form it was handed in.

    items      files and folders, on disk or in an archive, and their limits
    archives   a zip or a tarball, as such a folder
    platforms  the prefixes of Canvas, Moodle, Blackboard and Brightspace
    download   a class's download, out of its wrappings
    students   that download, as one folder for each student
    attempts   which to mark of a student's several hand-ins
    search     the folder in a submission that holds the program
    program    that folder's source, in its own folders
    versions   which to take of game.cpp, game copy.cpp and game-1.cpp
    shelves    the folders in which a workspace keeps other code

Nothing here writes to the disk, so no name in an archive can do harm.
"""

from curriculum import CourseError


class Unusable(CourseError):
    """There is no one program to mark. `result` goes in the table."""
    result = "missing"


class Ambiguous(Unusable):
    result = "ambiguous"


class Refused(Unusable):
    """It is damaged, or past a limit."""
    result = "refused"
