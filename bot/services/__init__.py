"""What is done to tables and records: commits, AI turns, deadlines, review and erasure."""
