"""Teaching `master`'s network by self-play."""
