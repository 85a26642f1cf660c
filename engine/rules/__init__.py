"""This package holds the rules, one file to a topic. Numbers in comments are those of docs/rules.md."""
