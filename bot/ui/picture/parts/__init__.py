"""Pictures are laid out from these parts."""
