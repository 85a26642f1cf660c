"""This package writes and draws the balance report. `engine.simulation` measures it."""
