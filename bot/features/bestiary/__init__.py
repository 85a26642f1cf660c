"""The bestiary shows a player which ghosts and kings they have exorcised, and tells their lore."""
