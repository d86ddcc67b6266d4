"""The browser's player: its modules and styles in static/, and the data that they are given."""
