"""Build the poster of a finished table, in any mode. A daily deal's poster gives no card away."""

from dataclasses import replace
from functools import partial

from bot.table import stakes
from bot.table.model import Table
from bot.table.outcome import final_result, progress_made, won_by_forfeit
from bot.ui import picture
from bot.ui.picture.terms import Points, Poster, PosterKing, PosterRow, PosterTurn, TurnCount
from bot.ui.screens.banter import poster_rival
from bot.ui.screens.headline import standings
from bot.ui.screens.mode import screens_of
from bot.ui.screens.parts import seat_names
from bot.ui.screens.progress import turn_in_words
from bot.ui.screens.screen import GOLD, INK, Picture, Screen
from bot.ui.text import Words
from bot.ui.text.cards import plain_name
from bot.ui.text.markup import lines, paragraphs, plain
from bot.ui.text.sets import set_name
from engine import Game, Result
from engine.mechanics.goals import is_won
from engine.rules.scoring import score, solo_rank


def with_poster(
    words: Words, table: Table, screen: Screen, seat: int | None = None, *, caption: str = ""
) -> Screen:
    """Give a result its poster, the poster's colour, and a full text that says what the poster shows.

    `seat` is the reader's, where the screen is theirs alone. A rival's win then looks like their loss.
    `caption` stands above the picture only, since the full text says more.
    """
    poster = poster_of(words, table)
    if seat is not None and poster.champion is not None:
        poster = poster._replace(won=seat == poster.champion, rival=poster_rival(words, table, seat))
    assert screen.embed is not None
    colour = GOLD if poster.won else INK
    embed, note = replace(screen.embed, colour=colour), screen.note and replace(screen.note, colour=colour)
    return replace(
        screen,
        embed=replace(embed, text=paragraphs(embed.text, caption)),
        note=note,
        picture=poster_picture(words, table, poster),
        full_text=lambda: Screen(
            embed=replace(embed, fields=poster_fields(words, table, poster), footer=poster.occasion),
            note=note,
        ),
    )


def poster_picture(words: Words, table: Table, poster: Poster | None = None) -> Picture:
    """Return the poster as a picture. By default it is the poster that the whole table sees."""
    poster = poster or poster_of(words, table)
    key = ("poster", table.id, poster.won, poster.rival, words.language, *poster.names)
    return Picture(
        "poster", key, partial(picture.poster_picture, poster, words.language), _alt(words, poster)
    )


def poster_fields(words: Words, table: Table, poster: Poster) -> list[tuple[str, str]]:
    """Tell in words where the points came from, who took each king, and the best turn."""
    names = [f"**{plain(name)}**" for name in poster.names]
    scores = [
        line + _itemised(words, row.points)
        for line, row in zip(standings(words, table), poster.rows, strict=True)
    ]
    kings = [
        words("result-king-free", king=plain_name(words, king.card))
        if king.taken_by is None
        else words("result-king-taken", king=plain_name(words, king.card), name=names[king.taken_by])
        for king in poster.kings
    ]
    best = ""
    if (turn := poster.best_turn) is not None:
        best = turn_in_words(words, names[turn.seat], turn.points, turn.round, turn.cards)
    return [
        (words("result-scores"), lines(*scores)),
        (words("poster-kings"), lines(*kings)),
        (words("poster-best-turn"), best),
    ]


def _itemised(words: Words, points: Points) -> str:
    sources = {
        words("poster-ghosts"): points.ghosts,
        words("poster-kings"): points.kings,
        words("poster-cards"): points.cards,
        words("poster-combinations"): points.combinations,
        words("poster-bonus"): points.bonus,
    }
    told = " + ".join(f"{source} {amount}" for source, amount in sources.items() if amount)
    return f" = {told}" if told else ""


def poster_of(words: Words, table: Table) -> Poster:
    return screens_of(table).poster(words, table, _usual_poster(words, table))


def _usual_poster(words: Words, table: Table) -> Poster:
    game, result = table.game, final_result(table)
    sealed = table.mode.sealed_until() is not None
    last = () if table.mode.cooperative else stakes.placed_last(table)
    winners = [seat for seat in result.winners if seat not in last and len(table.seats) > 1]
    occasion = f"{set_name(words, table.cards.name)} · {words('picture-round', number=game.round)}"
    poster = Poster(
        won=False,
        occasion=occasion,
        headline="",
        detail="",
        names=tuple(seat_names(words, table)),
        rows=tuple(PosterRow(seat, _points(game, seat), seat in winners) for seat in result.ranking),
        kings=() if sealed else _kings(game),
        best_turn=_best_turn(table, result, sealed=sealed),
    )
    if table.cards.challenge is not None:
        return _of_challenge(words, table, poster)
    if table.mode.cooperative:
        return poster._replace(won=bool(result.winners))
    if len(table.seats) == 1:
        return _of_solo_game(words, game, poster)
    if not winners:
        return poster._replace(headline=words("result-nobody"), detail=words("result-all-forfeited"))
    return _of_contest(words, table, result, poster)


def _of_contest(words: Words, table: Table, result: Result, poster: Poster) -> Poster:
    """Fill in the poster of a game between rivals. It looks like a loss when an AI has beaten the people."""
    first, second = (result.scores[seat].total for seat in result.ranking[:2])
    if won_by_forfeit(table):
        margin = words("poster-by-forfeit")
    else:
        margin = words("poster-tie-break") if first == second else words("poster-lead", lead=first - second)
    return poster._replace(
        won=table.seats[result.winner].ai is None,
        champion=result.winner,
        rival=poster_rival(words, table, None),
        headline=words("poster-wins"),
        detail=f"{words('poster-points', points=first)} · {margin}",
    )


def _of_solo_game(words: Words, game: Game, poster: Poster) -> Poster:
    kings, every = score(game, 0).kings_exorcised, len(game.cards.kings)
    taken = words("poster-kings-taken", kings=kings, every=every)
    return poster._replace(
        won=kings == every,
        headline=words(f"rank-{solo_rank(game)}"),
        detail=f"{taken} · {words('challenge-turns', turns=game.turn)}",
    )


def _of_challenge(words: Words, table: Table, poster: Poster) -> Poster:
    game, challenge, won = table.game, table.cards.challenge, is_won(table.game)
    assert challenge is not None
    facts = [words("challenge-turns", turns=game.turn)]
    if not won:
        made = progress_made(table, challenge.goal)
        facts.append(words("poster-progress", made=made, count=challenge.goal.count))
    elif challenge.par:
        over = game.turn - challenge.par
        facts.append(words("daily-over-par" if over > 0 else "daily-under-par", turns=abs(over)))
    return poster._replace(
        won=won,
        headline=words("challenge-won" if won else "challenge-lost"),
        detail=" · ".join(facts),
        turns=TurnCount(game.turn, challenge.turns, challenge.par),
    )


def _points(game: Game, seat: int) -> Points:
    scored = score(game, seat)
    printed = sum(game.cards.points[card] for card in game.players[seat].owned)
    return Points(scored.ghosts, scored.kings, printed, scored.cards - printed, scored.bonus)


def _kings(game: Game) -> tuple[PosterKing, ...]:
    takers = {card: seat for seat, player in enumerate(game.players) for card in player.trophies}
    return tuple(
        PosterKing(game.cards[king], takers.get(king))
        for king, stack in zip(game.cards.kings, game.stacks, strict=True)
        if king in takers or king in stack
    )


def _best_turn(table: Table, result: Result, *, sealed: bool) -> PosterTurn | None:
    """Pick the best turn, and prefer a person's to an AI's. A sealed deal does not tell when it came."""
    summary = table.outcome.summary if table.outcome else None
    turns = [(seat, best) for seat in result.ranking if summary and (best := summary.best_turns[seat])]
    if not turns:
        return None
    seat, best = max(turns, key=lambda turn: (table.seats[turn[0]].ai is None, turn[1].points))
    if sealed:
        return PosterTurn(seat, best.points)
    return PosterTurn(seat, best.points, best.round, tuple(table.cards[card] for card in best.cards))


def _alt(words: Words, poster: Poster) -> str:
    champion = "" if poster.champion is None else poster.names[poster.champion]
    scores = words("list-separator").join(
        f"{poster.names[row.seat]} {sum(row.points)}" for row in poster.rows
    )
    return " · ".join((poster.occasion, f"{champion} {poster.headline}".strip(), poster.detail, scores))
