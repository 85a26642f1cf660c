"""This puts the quick check into words that a card maker can act on."""

from collections.abc import Iterable
from math import isfinite
from typing import NamedTuple

from bot.balance.report import deck_in_words, label
from engine.cards import CardSet
from engine.simulation.quick import TOO_STRONG, BalanceFinding, Diagnosis, Engine, Fault
from engine.simulation.targets import MOST_EXORCISMS

# Each fault has three texts: what was seen, what to do given a fair number, and what to do without one.
_WORDS = {
    Fault.BARGAIN: (
        "An early copy gains its owner {figure:.0f} points more than is usual at its price of {cost}.",
        "Raise its price to about {fair}, or weaken it.",
        "It outdoes even the dearest cards: cut its power, its points or its effect.",
    ),
    Fault.OVERPRICED: (
        "An early copy gains its owner {figure:.0f} points less than is usual at its price of {cost}.",
        "Lower its price to about {fair}, or strengthen it.",
        "It falls short of even the cheapest cards: give it more power, more points or an effect.",
    ),
    Fault.UNSOLD: (
        "It was bought in {figure:.0%} of the games that offered it.",
        "",
        "Lower its price of {cost}, let more cards pay for it, or strengthen it.",
    ),
    Fault.MIGHTY: (
        "Its power of {figure:.0f} costs {cost}, where this set usually asks about {fair} for so much.",
        "Raise its price or cut its power.",
        "",
    ),
    Fault.RICH: (
        "Its points are {figure:.0f}, where {cost} power spent on a ghost usually earns {fair}.",
        "Lower its points, or make it cost more.",
        "",
    ),
    Fault.POOR: (
        "Its points are {figure:.0f}, with no reward, where a ward of {cost} usually earns {fair}.",
        "Raise its points or lower its ward.",
        "",
    ),
    Fault.OVERUSED_HERO: (
        "It is used in {figure:.0%} of turns, so it is hardly a choice.",
        "",
        "Raise its price of {cost}, or cut its effect.",
    ),
    Fault.UNUSED_HERO: (
        "It is used in {figure:.0%} of turns.",
        "",
        "Lower its price of {cost}, let more cards pay for it, or give it a better effect.",
    ),
}
_LOOKS = {"name", "zh", "zh_tw", "pinyin", "emblem", "flavour", "flavour_zh", "flavour_zh_tw"}


class Heritage(NamedTuple):
    """A set takes these cards from the one that it extends, with nothing changed but their looks."""

    base: str
    ids: frozenset[str]

    @classmethod
    def between(cls, cards: CardSet, base: CardSet) -> "Heritage":
        theirs = [entry.model_dump(exclude=_LOOKS) for entry in base.file.entries()]
        same = [entry.id for entry in cards.file.entries() if entry.model_dump(exclude=_LOOKS) in theirs]
        return cls(base.name, frozenset(same))


def in_words(cards: CardSet, diagnosis: Diagnosis, heritage: Heritage | None = None) -> str:
    def whose(about: Iterable[int]) -> str:
        if heritage is None:
            return ""
        inherited = all(cards[card].id in heritage.ids for card in about)
        return f" _Inherited from {heritage.base}._" if inherited else " _Your own._"

    told = [(f.fault in TOO_STRONG, _finding(cards, f) + whose([f.card])) for f in diagnosis.findings]
    sections = {
        "Too strong": [line for strong, line in told if strong],
        "Too weak": [line for strong, line in told if not strong],
        "Loops": [_engine(cards, each) + whose(each.drivers or each.loop.deck) for each in diagnosis.engines],
    }
    reach = "These were too few games to judge the cards for sale."
    if isfinite(diagnosis.sensitivity):
        reach = (
            f"A card for sale is named if it is about {diagnosis.sensitivity:.0f} points out of line; more "
            "--games narrow that. Leave out --quick for the full report."
        )
    listed = ("\n".join([f"## {title}\n", *(lines or ["None found."])]) for title, lines in sections.items())
    return "\n\n".join([*listed, reach])


def _named(cards: CardSet, card: int) -> str:
    return f"**{label(cards[card])}** (`{cards[card].id}`)"


def _finding(cards: CardSet, finding: BalanceFinding) -> str:
    seen, with_number, without = _WORDS[finding.fault]
    words = f"{seen} {without if finding.fair is None else with_number}"
    filled = words.format(figure=finding.figure, fair=finding.fair, cost=cards.cost[finding.card])
    return f"- {_named(cards, finding.card)}. {filled}"


def _engine(cards: CardSet, engine: Engine) -> str:
    loop, drivers = engine
    when = f" after king {loop.cleared} has fallen" if loop.cleared else ""
    seen = (
        f"A deck of {deck_in_words(cards, loop.deck)} can exorcise {loop.typical} times in one turn{when}, "
        f"where {MOST_EXORCISMS} is the limit."
    )
    if not drivers:
        return f"- {seen} Look at the heroes, and at cards that go straight to the hand when bought."
    cure = "Let them draw less, or only on a condition, or print fewer copies."
    return f"- {', '.join(_named(cards, card) for card in drivers)}. {seen} These keep its hand full. {cure}"
