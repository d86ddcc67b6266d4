"""The puzzle file: versioned JSON that people may edit or type."""
