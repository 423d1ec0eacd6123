"""Builds a game as WebAssembly, and makes a page of it."""
