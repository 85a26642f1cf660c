"""Play random legal moves, and check what must hold all through."""

from collections import Counter

from engine import END_TURN, apply, legal_actions, view


def random_action(game, chance):
    """End the turn less often than an even choice would, so that games get somewhere."""
    actions = legal_actions(view(game, game.active))
    action = chance.choice(actions)
    return chance.choice(actions) if action == END_TURN else action


def play_randomly(game, chance):
    """Yield each action before it is applied, until the game ends."""
    # Each public card and king breaks the quiet of rule 26 at most twice.
    most_turns = (2 * len(game.cards.public_deck) + 5) * 3 * game.seat_count
    turn = moves = 0
    while game.ending is None:
        moves = moves + 1 if game.turn == turn else 1
        turn = game.turn
        assert turn <= most_turns, "the game does not end"
        assert moves <= 1000, "the turn does not end"
        action = random_action(game, chance)
        yield action
        apply(game, action)


def all_cards(game):
    """Curses come from outside the box, and are left out."""
    piles = [game.deck, game.for_sale, game.banished, *game.stacks]
    for player in game.players:
        piles += [player.hand, player.deck, player.discard, player.trophies]
    return Counter(card for pile in piles for card in pile if card not in game.cards.curses)


def box(cards, players):
    return Counter(cards.public_deck + cards.kings + cards.starter_deck * players)
