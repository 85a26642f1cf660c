"""Leagues: who plays whom, and who leads. Pure functions from `League` to `League`."""
