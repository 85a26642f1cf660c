"""A job follows each commit or deadline. It does the work, delivers messages, and commits what it found."""
