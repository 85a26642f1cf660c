-- The sets that a server's managers uploaded, whole. A game pins its own copy in card_sets.
CREATE TABLE server_card_sets (
    guild_id INTEGER NOT NULL,
    digest TEXT NOT NULL,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (guild_id, digest)
);
