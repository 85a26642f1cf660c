"""Our own challenges are data: the daily deal's goals and twists, and the campaign's chapters."""
