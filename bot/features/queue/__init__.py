"""A server's queue matches people who want a game now."""
