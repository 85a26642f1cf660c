"""The ways to sit at a table: a channel game, the tutorial, the daily deal."""
