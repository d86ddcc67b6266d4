"""The questions that a search answers: all squares, the best, a random one, why none."""
