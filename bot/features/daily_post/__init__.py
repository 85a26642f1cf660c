"""Once a day, the bot calls a server to the daily deal in a channel that an organiser chose."""
