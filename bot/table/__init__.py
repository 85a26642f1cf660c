"""A table is a game with its people: its model, and pure functions that change one."""
