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
}


def basic_symbols(words: Words) -> dict[str, str]:
    effects = {symbol: words(f"symbol-effect-{kind}") for kind, symbol in symbols.EFFECTS.items()}
    return {symbol: words(message) for symbol, message in _BASICS.items()} | effects


def combining_symbols(words: Words) -> dict[str, str]:
    return {
        symbols.PER: words("symbol-per"),
        symbols.IF: words("symbol-if"),
        **{symbol: words(f"symbol-{word}") for word, symbol in symbols.COUNTS.items()},
        symbols.KINDS[Kind.HERO]: words("symbol-hero"),
        symbols.BURN: words("symbol-burn"),
        symbols.BARRED: words("symbol-barred"),
        symbols.WAITING: words("symbol-waiting"),
        symbols.TRIGGERS["aura"]: words("symbol-aura"),
        symbols.TRIGGERS["on_turn"]: words("symbol-on-turn"),
        symbols.TRIGGERS["on_buy"]: words("symbol-on-buy"),
        symbols.TRIGGERS["on_under"]: words("symbol-on-under"),
        symbols.TRIGGERS["on_banish"]: words("symbol-on-banish"),
        symbols.DEPENDS: words("symbol-depends"),
    }


def symbol_legend(words: Words) -> list[str]:
    numbers = {symbol: words(message) for symbol, message in _NUMBERS.items()}
    return [f"{symbol} {meaning}" for symbol, meaning in (numbers | basic_symbols(words)).items()]


def combinations_legend(words: Words) -> list[str]:
    schools = {
        tag.symbol: words("symbol-school", name=words.name(tag)) for tag in festival_set().tags.values()
    }
    return [f"{symbol} {meaning}" for symbol, meaning in (schools | combining_symbols(words)).items()]
