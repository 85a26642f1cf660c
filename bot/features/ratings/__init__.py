"""Rated games feed a server's leaderboard, its seasons and each player's statistics."""
