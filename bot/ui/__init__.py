"""What players see: screens, their words and their pictures."""
