"""Slash commands and button handlers."""
