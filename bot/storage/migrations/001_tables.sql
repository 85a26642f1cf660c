-- Every card set that a game began with, so that editing a file never alters a game.
CREATE TABLE card_sets (
    digest TEXT PRIMARY KEY,
    json TEXT NOT NULL
);

-- `document` is the whole table; the other columns repeat what queries need.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER,
    channel_id INTEGER,
    is_open INTEGER NOT NULL,
    deadline REAL,
    revision INTEGER NOT NULL,
    delivered INTEGER NOT NULL DEFAULT 0, -- the revision that Discord shows
    postings TEXT NOT NULL DEFAULT '{}', -- the messages that show it
    card_set TEXT NOT NULL REFERENCES card_sets,
    document TEXT NOT NULL
);
CREATE UNIQUE INDEX tables_one_per_channel ON tables (channel_id) WHERE is_open;
CREATE INDEX tables_open_by_guild ON tables (guild_id) WHERE is_open;
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE is_open;
CREATE INDEX tables_undelivered ON tables (id) WHERE delivered < revision;

-- Everyone whom a table's document names or has named.
CREATE TABLE table_users (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seated INTEGER NOT NULL, -- has a seat there, and the table is open
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX table_users_by_user ON table_users (user_id, seated);

CREATE TABLE preferences (
    kind TEXT NOT NULL, -- 'player' or 'server'
    id INTEGER NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

CREATE TABLE clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    game_time REAL NOT NULL
);
