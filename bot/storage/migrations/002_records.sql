-- One row for each finished game of a server. Its key is what counts a result only once.
CREATE TABLE finished_games (
    table_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    seats INTEGER NOT NULL,
    rated INTEGER NOT NULL
);
CREATE INDEX finished_games_by_guild ON finished_games (guild_id, finished_at);

-- One row for each person who began such a game.
CREATE TABLE results (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES finished_games,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    has_left INTEGER NOT NULL,
    rating_change INTEGER, -- NULL if the game was not rated
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;

-- Kept up to date with every rated game, so that a leaderboard never reads the games.
CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_guild ON ratings (guild_id, rating DESC);

-- The card set is pinned too, so that an upgrade at noon leaves the deal the same for everyone.
CREATE TABLE daily_deals (
    day TEXT PRIMARY KEY,
    seed TEXT NOT NULL, -- hexadecimal
    card_set TEXT NOT NULL REFERENCES card_sets
);

CREATE TABLE daily_tries (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    kings INTEGER, -- these three are NULL without a ranked finish
    turns INTEGER,
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- The servers in whose table a try is shown, and under which name.
CREATE TABLE daily_entries (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, day, guild_id),
    FOREIGN KEY (user_id, day) REFERENCES daily_tries ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX daily_entries_by_guild ON daily_entries (guild_id, day);

-- A keyed hash for each try that was erased on its own day, kept until that day is over.
CREATE TABLE daily_marks (
    day TEXT NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
