"""The browser's player: its modules and styles, and the data that they are given."""
