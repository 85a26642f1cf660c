"""The pen, the colours, and the small drawings that every picture shares."""
