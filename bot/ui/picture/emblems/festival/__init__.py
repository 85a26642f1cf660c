"""These are the emblems of the Ghost Festival."""

from bot.ui.picture.art.naming import drawings_in
from bot.ui.picture.emblems.festival import deliverers, guests, lanterns, offerings, rulers, tools

FESTIVAL = drawings_in(deliverers, guests, lanterns, offerings, rulers, tools)
