"""This package gets screens onto Discord. Any message can be redrawn from the database at any time."""
