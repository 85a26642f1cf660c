"""What follows a commit or a deadline: the work, the delivery, and committing what the delivery found."""
