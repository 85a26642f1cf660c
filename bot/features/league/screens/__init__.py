"""These screens show a league to its players, its organisers and its channel."""
