"""What each message shows. Pure functions from a view to a `Screen`, with no Discord and no secrets."""
