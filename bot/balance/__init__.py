"""The balance report in words and charts. `engine.simulation` measures it."""
