"""Cells, slots, and where they are drawn."""
