"""Count a finished game, inside the transaction of the move that finished it."""

from bot.features.ratings.seasons import season_at
from bot.storage.database import Transaction
from bot.table.rating import Finish, Placing, Skill, rate

_SAVE_RATING = """
    INSERT INTO ratings (user_id, guild_id, name, mu, sigma, rating, games, wins)
    VALUES (?, ?, ?, ?, ?, ?, 1, ?)
    ON CONFLICT (user_id, guild_id) DO UPDATE SET
        name = coalesce(nullif(excluded.name, ''), name), mu = excluded.mu, sigma = excluded.sigma,
        rating = excluded.rating, games = games + 1, wins = wins + excluded.wins, departed = 0"""


async def count_finish(transaction: Transaction, finish: Finish) -> None:
    inserted = await transaction.execute(
        "INSERT OR IGNORE INTO finished_games VALUES (?, ?, ?, ?, ?)",
        (finish.table_id, finish.guild_id, finish.at, finish.seats, finish.rated),
    )
    if not inserted:
        return
    await season_at(transaction, finish.guild_id, finish.at)
    changes = await _rate(transaction, finish.guild_id, finish.placings) if finish.rated else {}
    await transaction.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
        [
            (p.user, finish.table_id, p.place, p.score, p.left, changes.get(p.user))
            for p in finish.placings
            if p.user is not None
        ],
    )


async def _rate(
    transaction: Transaction, guild_id: int, placings: tuple[Placing, ...]
) -> dict[int | None, int]:
    """Store the new ratings, and return each player's change of rating."""
    users = [placing.user for placing in placings]
    marks = ", ".join("?" * len(users))
    rows = await transaction.execute_fetchall(
        f"SELECT user_id, mu, sigma FROM ratings WHERE user_id IN ({marks}) AND guild_id = ?",
        (*users, guild_id),
    )
    known = {user: Skill(mu, sigma) for user, mu, sigma in rows}
    before = [known.get(user, Skill()) for user in users]
    after = rate(before, [placing.place for placing in placings])
    await transaction.executemany(
        _SAVE_RATING,
        [
            (placing.user, guild_id, placing.name, *skill, skill.rating, placing.place == 1)
            for placing, skill in zip(placings, after, strict=True)
            if placing.user is not None
        ],
    )
    return {user: new.rating - old.rating for user, old, new in zip(users, before, after, strict=True)}
