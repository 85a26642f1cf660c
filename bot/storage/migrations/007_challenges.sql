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
