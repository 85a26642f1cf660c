"""What each symbol means, for where the legend's picture cannot be shown."""

from bot.ui.text import symbols
from bot.ui.text.catalogue import Words
from engine.cards import Kind

_BASICS = {
    symbols.PRICE: "symbol-price",
    symbols.POWER: "symbol-power",
    symbols.POINTS: "symbol-points",
    symbols.WARD: "symbol-ward",
    symbols.KINDS[Kind.ITEM]: "symbol-item",
    symbols.KINDS[Kind.ARTIFACT]: "symbol-artifact",
    symbols.KINDS[Kind.BAG]: "symbol-bag",
    symbols.THUNDER: "symbol-thunder",
    symbols.ON_ENTER: "symbol-on-enter",
    symbols.BURN: "symbol-burn",
    symbols.COUNTS["with"]: "symbol-with",
    symbols.COUNTS["alone"]: "symbol-alone",
    symbols.COUNTS["exact"]: "symbol-exact",
    symbols.DEPENDS: "symbol-depends",
}


def symbol_legend(words: Words) -> list[str]:
    return [
        *(f"{symbol} {words(message)}" for symbol, message in _BASICS.items()),
        *(f"{symbol} {words(f'symbol-effect-{kind}')}" for kind, symbol in symbols.EFFECTS.items()),
    ]
