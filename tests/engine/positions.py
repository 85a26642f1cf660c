"""Positions are written as card ids: `position(hand="ruyi gourd", market="whisk")`."""

import json
from pathlib import Path

import pytest

from engine import END_TURN, Action, IllegalAction, Verb, apply, choose, new_game, read_card_set, save, view
from engine.cards import card_set_from_json
from engine.cards.schema import SECTIONS
from engine.rules.targets import target_at
from engine.state import MARKET_SIZE, NO_BOONS, Player

FIXTURES = Path(__file__).parent / "fixtures"
CARDS = read_card_set(FIXTURES / "cards.toml")
FORMER_STANDARD = card_set_from_json((FIXTURES / "standard-0.1.0.json").read_text(encoding="utf-8").strip())
"""This is the standard set as it was released, with its loop."""

FULL_MARKET = "whisk dagger sword jade thunder"
SPARE_CARDS = "gourd gourd gourd gourd gourd"


def cards_where(**changes):
    """Replace some fields of the test set, by card id: `cards_where(charm={"effects": ["seal"]})`."""
    pinned = json.loads(CARDS.json)
    entries = {entry["id"]: entry for section in SECTIONS for entry in pinned.get(section, ())}
    for card_id, fields in changes.items():
        entries[card_id].update(fields)
    return card_set_from_json(json.dumps(pinned))


def position(
    *,
    hand="",
    deck=SPARE_CARDS,
    discard="",
    trophies="",
    market="",
    public="dagger " * 20,
    stacks=("king-1", "king-2", "king-3", "king-4"),
    heroes="judge smith sage",
    players=2,
    turn=1,
    cards=CARDS,
):
    """Build the action phase of `turn`. Decks are written top first, stacks bottom first, a gap as `-`."""
    table = Table(new_game(players, seed=1, cards=cards)[0])
    game, pile = table.game, table.pile
    game.turn = game.last_progress = turn
    game.active = (turn - 1) % players
    game.market = (pile(market) + (None,) * MARKET_SIZE)[:MARKET_SIZE]
    game.deck = pile(public)
    game.stacks = tuple(map(pile, stacks))
    game.heroes, game.heroes_up = pile(heroes), (True,) * len(heroes.split())
    game.starting, game.boons, game.agenda, game.question, game.last_round = False, NO_BOONS, (), None, None
    table.seat = game.active
    table.deal(table.seat, hand=hand, deck=deck, discard=discard, trophies=trophies)
    return table


def _words(game, pile):
    return ["-" if card is None else game.cards[card].id for card in pile]


def _ordered(read):
    return property(lambda table: " ".join(_words(table.game, read(table))))


def _alphabetical(read):
    return property(lambda table: " ".join(sorted(_words(table.game, read(table)))))


class Table:
    """This is a game that is played and read in card ids. Its piles are those of the seat that acts first."""

    hand = _alphabetical(lambda table: table.player.hand)
    discard = _alphabetical(lambda table: table.player.discard)
    owned = _alphabetical(lambda table: table.player.owned)
    trophies = _alphabetical(lambda table: table.player.trophies)
    banished = _alphabetical(lambda table: table.game.banished)
    deck = _ordered(lambda table: table.player.deck)
    market = _ordered(lambda table: table.game.market)
    public = _ordered(lambda table: table.game.deck)
    options = _ordered(lambda table: table.game.question.options)

    def __init__(self, game):
        self.game = game
        self.seat = game.active

    @property
    def player(self):
        return self.game.players[self.seat]

    @property
    def view(self):
        return view(self.game, self.seat)

    @property
    def stacks(self):
        return tuple(self.ids(stack) for stack in self.game.stacks)

    @property
    def question(self):
        """Return the open question as (kind, least, most)."""
        question = self.game.question
        return question and (question.kind, question.least, question.most)

    def ids(self, pile):
        return " ".join(_words(self.game, pile))

    def pile(self, ids):
        return tuple(None if word == "-" else self.game.cards.by_id(word).index for word in ids.split())

    def deal(self, seat, *, hand="", deck="", discard="", trophies=""):
        owned = tuple(sorted(self.pile(f"{hand} {deck} {discard}")))
        self.game.players[seat] = Player(
            tuple(sorted(self.pile(hand))), self.pile(deck), self.pile(discard), owned, self.pile(trophies)
        )

    def locate(self, card_id):
        """Return the verb and place that aim at this card, or at its stack if it is buried."""
        (card,) = self.pile(card_id)
        if card in self.game.market:
            return Verb.BUY, self.game.market.index(card)
        if card in self.game.heroes:
            return Verb.HERO, self.game.heroes.index(card)
        return Verb.EXORCISE, self.game.cards[card].stack

    def target(self, card_id):
        return target_at(self.game, *self.locate(card_id))

    def action(self, card_id, payment):
        return Action(*self.locate(card_id), self.pile(payment))

    def pay(self, card_id, payment):
        """Buy, exorcise or use the card, according to where it lies."""
        return apply(self.game, self.action(card_id, payment))

    def choose(self, ids=""):
        """Pick the leftmost copy of each card among the options."""
        options = list(self.game.question.options)
        picks = []
        for card in self.pile(ids):
            picks.append(options.index(card))
            options[picks[-1]] = None
        return apply(self.game, choose(picks))

    def end_turn(self):
        return apply(self.game, END_TURN)

    def pass_turn(self):
        """Swap the first three if asked to, and do nothing else."""
        if self.game.question is not None:
            apply(self.game, choose(range(self.game.question.least)))
        return self.end_turn()

    def refuses(self, action):
        """Return the IllegalAction that the action raises, having changed nothing."""
        before = save(self.game)
        with pytest.raises(IllegalAction) as caught:
            apply(self.game, action)
        assert save(self.game) == before
        return caught.value

    def refusal(self, card_id, payment):
        return self.refuses(self.action(card_id, payment)).reason


def kinds(events):
    return [event.kind.value for event in events]
