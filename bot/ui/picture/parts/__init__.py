"""The pieces that pictures are laid out from."""
