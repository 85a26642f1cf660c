"""What each symbol means: for the legend's pictures, and for where they cannot be shown."""

from bot.ui.text import symbols
from bot.ui.text.catalogue import Words
from engine.cards import Kind, festival_set

_NUMBERS = {
    symbols.PRICE: "symbol-price",
    symbols.POWER: "symbol-power",
    symbols.POINTS: "symbol-points",
    symbols.WARD: "symbol-ward",
}
_BASICS = {
    symbols.KINDS[Kind.ITEM]: "symbol-item",
    symbols.KINDS[Kind.ARTIFACT]: "symbol-artifact",
    symbols.KINDS[Kind.BAG]: "symbol-bag",
    symbols.THUNDER: "symbol-thunder",
    symbols.ON_ENTER: "symbol-on-enter",
    **{symbol: f"symbol-effect-{kind}" for kind, symbol in symbols.EFFECTS.items()},
}
_COMBINING = {
    symbols.PER: "symbol-per",
    symbols.IF: "symbol-if",
    **{symbol: f"symbol-{word}" for word, symbol in symbols.COUNTS.items()},
    symbols.KINDS[Kind.HERO]: "symbol-hero",
    symbols.BURN: "symbol-burn",
    symbols.BARRED: "symbol-barred",
    symbols.WAITING: "symbol-waiting",
    **{
        symbol: f"symbol-{name.replace('_', '-')}"
        for name, symbol in symbols.TRIGGERS.items()
        if name != "on_enter"
    },
    symbols.DEPENDS: "symbol-depends",
}


def basic_symbols(words: Words) -> dict[str, str]:
    return {symbol: words(message) for symbol, message in _BASICS.items()}


def combining_symbols(words: Words) -> dict[str, str]:
    return {symbol: words(message) for symbol, message in _COMBINING.items()}


def symbol_legend(words: Words) -> list[str]:
    return [f"{symbol} {words(message)}" for symbol, message in (_NUMBERS | _BASICS).items()]


def combinations_legend(words: Words) -> list[str]:
    schools = {
        tag.symbol: words("symbol-school", name=words.name(tag)) for tag in festival_set().tags.values()
    }
    return [f"{symbol} {meaning}" for symbol, meaning in (schools | combining_symbols(words)).items()]
