-- One row for each rival whom a person met in a finished game. Its key is what counts a game only once.
CREATE TABLE rival_bouts (
    user_id INTEGER NOT NULL,
    rival TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user_id, rival, table_id)
) WITHOUT ROWID;
