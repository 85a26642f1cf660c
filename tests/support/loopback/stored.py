"""Read the bot's database from outside, without changing it."""

import sqlite3
from contextlib import closing
from functools import cache

from bot.app import MODES
from bot.storage.upgrade import read_table
from engine.cards import card_set_from_json

_card_set = cache(card_set_from_json)


def query(database, sql):
    # The file is opened read-only, so that what a killed bot left in the write-ahead log is for the next bot
    # to recover.
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=30)) as connection:
        return connection.execute(sql).fetchall()


def stored_activities(database, kind):
    rows = query(database, f"SELECT document FROM activities WHERE kind = '{kind.kind}'")
    return [kind.model_validate_json(text) for (text,) in rows]


def stored_tables(database, where="TRUE"):
    sql = f"SELECT document, json FROM tables JOIN card_sets ON digest = card_set WHERE {where}"
    return [read_table(text, _card_set(cards), MODES) for text, cards in query(database, sql)]
