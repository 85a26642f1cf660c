"""A table is a game with its people: pure functions that change one, and the service that commits them."""
