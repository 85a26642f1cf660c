"""The guide explains the rules and the cards."""
