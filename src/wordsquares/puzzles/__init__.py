"""Puzzles: one folder a kind, their proof and grade, and the puzzle file."""
