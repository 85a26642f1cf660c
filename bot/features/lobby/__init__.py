"""A lobby gathers a table's players before the deal."""
