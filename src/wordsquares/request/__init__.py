"""The options, declared and validated once, and checking a square against them."""
