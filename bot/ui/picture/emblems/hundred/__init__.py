"""Hundred Ghosts adds these emblems to those of the other sets."""

from bot.ui.picture.art.naming import drawings_in
from bot.ui.picture.emblems.hundred import creatures, elixirs, hexes, masks, overlords, stars, strategists

HUNDRED_GHOSTS = drawings_in(creatures, elixirs, hexes, masks, overlords, stars, strategists)
