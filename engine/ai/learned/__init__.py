"""`master` judges by a small network, learned by self-play, that reads what cards do and never a name."""
