-- A server with no row here is in its first season, which has no end. The highest number is the present one.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    began_at REAL, -- NULL for the first
    ends_at REAL,
    months INTEGER NOT NULL, -- how long a season lasts; 0 if until an organiser ends it
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- `ratings` as they stood at each season's end.
CREATE TABLE past_ratings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    rank INTEGER, -- NULL for someone who had left the server
    name TEXT NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, season)
) WITHOUT ROWID;
CREATE INDEX past_ratings_by_season ON past_ratings (guild_id, season, rank);
