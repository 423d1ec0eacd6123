"""A whole project. Its checks are Python, since what they judge is not one
program that could be linked with them: it is tests, a manual, a build, a
window, or an archive."""
