-- A server's queue, game nights and leagues. `document` is the whole; the rest repeats what queries need.
CREATE TABLE activities (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    due REAL, -- on the wall clock
    revision INTEGER NOT NULL,
    delivered INTEGER NOT NULL DEFAULT 0, -- the revision whose work is done and that Discord shows
    postings TEXT NOT NULL DEFAULT '{}', -- the messages that show it
    document TEXT NOT NULL
);
CREATE INDEX activities_by_guild ON activities (guild_id, kind);
CREATE INDEX activities_by_due ON activities (due) WHERE is_open;

-- Everyone whom an activity's document names.
CREATE TABLE activity_users (
    activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (activity_id, user_id)
) WITHOUT ROWID;
CREATE INDEX activity_users_by_user ON activity_users (user_id);

-- The tables for whose end an open activity waits.
CREATE TABLE activity_tables (
    activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (activity_id, table_id)
) WITHOUT ROWID;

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

-- A deal from before there were goals counts its kings as progress, and is reached by finishing it.
ALTER TABLE daily_tries RENAME COLUMN kings TO progress;
ALTER TABLE daily_tries ADD COLUMN reached INTEGER NOT NULL DEFAULT 0;
UPDATE daily_tries SET reached = progress IS NOT NULL;

-- One row for each star that someone has earned in the campaign. Star 0 is a chapter's goal.
CREATE TABLE campaign_stars (
    user_id INTEGER NOT NULL,
    chapter TEXT NOT NULL,
    star INTEGER NOT NULL,
    PRIMARY KEY (user_id, chapter, star)
) WITHOUT ROWID;

-- One row for each finished siege. They are kept apart from `finished_games`, which the competitive figures read.
CREATE TABLE sieges (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER, -- NULL in a DM
    finished_at REAL NOT NULL,
    difficulty INTEGER NOT NULL,
    lamps_kept REAL -- as a share of all; NULL unless it was won with a shipped set
);
CREATE INDEX sieges_by_guild ON sieges (guild_id, difficulty, lamps_kept DESC);
