"""The demo runs the real bot against a simulated server, and shows it in a browser."""
