"""A league pairs its players round after round, and keeps their standings."""
