"""A server can upload card sets of its own."""
