"""This package takes one tap or command from its arrival to its answer."""
