"""The real bot against a simulated server, in a browser."""
