-- A table that was opened inside one of the bot's threads stored that thread's name, which can name the players of
-- an earlier game. Erasing could not find them there. Such a name ends in a tag, and only the tag is kept.
UPDATE tables
SET document = json_set(document, '$.channel_name', substr(json_extract(document, '$.channel_name'), -5))
WHERE CASE WHEN json_valid(document) THEN
    json_extract(document, '$.thread') IS NULL
    AND json_extract(document, '$.parent_id') IS NOT NULL
    AND json_extract(document, '$.channel_name') GLOB '* · [0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]' END;

-- The lobby that someone was offered a thread for holds the same name.
UPDATE preferences
SET document = json_set(document, '$.draft.table', '' || json_set(json_extract(document, '$.draft.table'), '$.channel_name', ''))
WHERE kind = 'player' AND CASE WHEN json_valid(document) THEN
    json_extract(document, '$.draft.table') GLOB '*"channel_name":"* · [0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]"*'
    AND json_valid(json_extract(document, '$.draft.table')) END;

-- A table's fields are now grouped. `upgrade.py` converts a document, and a damaged one is left as it is.
UPDATE tables SET document = coalesce(upgraded_table(CAST(document AS BLOB)), document) WHERE is_open;
