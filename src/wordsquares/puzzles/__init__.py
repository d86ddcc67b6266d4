"""Puzzles: one file a kind, their proof and grade, and the puzzle file."""
