"""The daily deal is one puzzle a day, the same for everyone."""
