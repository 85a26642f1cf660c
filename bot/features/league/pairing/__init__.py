"""Who sits where. Players are numbers, and a seed decides all chance. Slow: for a worker process."""
