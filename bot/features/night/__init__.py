"""A game night gathers people at a set time and splits them among tables."""
