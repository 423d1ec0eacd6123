"""The `course` command; docs/course-command.md is its manual."""
