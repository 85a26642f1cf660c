"""This package opens, upgrades, checks and backs up the SQLite database."""
