-- Whoever has left the server is out of its ranks, and keeps their rating for a return.
ALTER TABLE ratings ADD COLUMN departed INTEGER NOT NULL DEFAULT 0;
DROP INDEX ratings_by_guild;
CREATE INDEX ratings_by_guild ON ratings (guild_id, departed, rating DESC);
