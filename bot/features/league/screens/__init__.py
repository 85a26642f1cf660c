"""A league, as its players, its organisers and its channel see it."""
