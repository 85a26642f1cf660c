-- One row for each finished siege. They are kept apart from `finished_games`, which the competitive figures read.
CREATE TABLE sieges (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER, -- NULL in a DM
    finished_at REAL NOT NULL,
    difficulty INTEGER NOT NULL,
    lamps_kept REAL -- as a share of all; NULL unless it was won with a shipped set
);
CREATE INDEX sieges_by_guild ON sieges (guild_id, difficulty, lamps_kept DESC);
