"""These are the colours of a woodblock print. A pair is a gradient from top to bottom."""

INK = "#21151a"
NIGHT = "#151a2b"
PAPER = "#f7ecd0"
WHITE = "#fffaf0"
YELLOW = "#f6cf4f"
GOLD = "#e9b949"
OLD_GOLD = "#a87a2c"
CINNABAR = "#c92f22"
BLOOD = "#7d1618"
JADE = "#2f9466"
ORANGE = "#ee7f1b"
AZURE = "#2f6db3"
MIST = "#a9b3cc"
BLUSH = "#e8626266"

GILT = ("#ffe58a", "#d8962a")
BRONZE = ("#d9a24e", "#8a5522")
LACQUER = ("#e6482f", "#9c1c1a")
JADEITE = ("#a5e6bd", "#2c9064")
PINE = ("#3d9a70", "#17543f")
TALISMAN = ("#ffe272", "#f0b935")
PARCHMENT = ("#fdf6e0", "#ecd9a9")
WOOD = ("#c9814a", "#7c4022")
STEEL = ("#f4f9ff", "#93a9c4")
BONE = ("#fffaea", "#cfc3a2")
FLAME = ("#ffb52e", "#e2361c")
GHOST_FIRE = ("#d9fff4", "#3fb9c9")
INDIGO = ("#4a84cc", "#20407e")
PLUM = ("#a266c4", "#54297c")
SOOT = ("#3d3444", "#17121c")
SKIN = ("#ffe6c7", "#f2bf94")
STRAW = ("#fbe49c", "#d9a648")
WHITE_HAIR = (WHITE, "#d3d8e2")
SLATE = ("#2b3350", "#1b2036")
