"""What the club does with nobody tapping: each steward opens its activity's tables and lists its posts."""
