"""What outlasts a game: its outcome, ratings, replay and review; the daily deal; and erasing a player."""
