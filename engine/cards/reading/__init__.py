"""This package turns the bytes that a person saved into a playable set.

All leniency and every limit lives here, not in the schema: a set pinned by a running game skips
these steps, so they can change without stranding that game.
"""
