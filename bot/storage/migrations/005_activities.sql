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
