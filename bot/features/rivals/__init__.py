"""The ladder of rivals shows a player's record against each named AI, and starts the next game."""
