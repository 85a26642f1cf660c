-- One row for each ghost or king that someone has exorcised, by the id of its shipped card.
CREATE TABLE bestiary (
    user_id INTEGER NOT NULL,
    creature TEXT NOT NULL,
    PRIMARY KEY (user_id, creature)
) WITHOUT ROWID;

-- The people whose games from before the bestiary have yet to be read. Listing them opens no document.
CREATE TABLE bestiary_backlog (user_id INTEGER PRIMARY KEY);
INSERT INTO bestiary_backlog SELECT DISTINCT user_id FROM table_users;
