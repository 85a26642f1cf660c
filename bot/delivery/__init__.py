"""Getting screens onto Discord. The database is the truth; messages can be redrawn from it at any time."""
