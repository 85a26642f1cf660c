"""The campaign is a story told in chapters, each with a goal."""
