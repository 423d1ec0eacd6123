"""The checks of the lessons whose work is a whole project.

CONTRIBUTING.md says how to write one.
"""
