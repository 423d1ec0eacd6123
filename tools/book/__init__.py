"""Keeps the lessons' pages true to their code: diffs, commands, pictures."""
