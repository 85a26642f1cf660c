"""A screen says what a message shows. Pure functions build it from a view, with no Discord and no secrets."""
