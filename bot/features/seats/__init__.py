"""People leave, take and hand over the seats of a running game, pause it and stop it."""
