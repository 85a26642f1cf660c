"""What any part may use and that knows nothing of the game: settings, limits, tasks and workers."""
