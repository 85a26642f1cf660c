"""This package holds the steps of which rules and effects are both made.

Numbers in comments are those of docs/rules.md.
"""
