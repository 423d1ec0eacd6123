"""What the build of every kind of work needs."""
