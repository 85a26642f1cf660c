"""Pairing is slow, so it runs in a worker process. Players are numbers, and a seed decides all chance."""
