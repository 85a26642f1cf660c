## /fadao-admin

command-admin = Manage Fadao on this server

command-admin-cards-name = cards
command-admin-cards = Add, list or remove this server's own card sets
option-admin-cards-file = A card set's TOML file to add; leave it out to list the sets
option-name-file = file

## A server's card sets

go-sets = Card sets
sets-title = This server's card sets: { $count } of { $most }
sets-how = To add one, send `/fadao-admin cards` with its TOML file, of up to { $most } KB. A set of the same name is replaced.
sets-prompt = See, play or remove a set
sets-suggestion = { $name } · this server's
sets-summary =
    Starter deck { $starter } · for sale { $market } · ghosts { $ghosts } · heroes { $heroes }
    Anyone here can choose it in `/fadao start`. Its games are not rated.
sets-added = ✅ Added to this server.
sets-replaced = ✅ It replaces the set of the same name. Games already opened keep their cards.
sets-removed = ✅ Removed “{ $name }”.
sets-remove-about = Remove this set from the server? Its games and replays keep their cards. To have it back, you need its file.
sets-problems-title = This file cannot be played
sets-try-again = Nothing has changed. Mend the file, then send it with `/fadao-admin cards` again.
button-play-set = Play it here
button-remove-set = Remove

refuse-set-too-large = A card set's file may have at most { $most } KB.
refuse-set-not-fetched = Discord did not hand over the file. Send it with `/fadao-admin cards` again.
refuse-set-name-taken = “{ $name }” is the name of one of the bot's sets. Change `name` in your file, then send it again.
refuse-too-many-sets = A server can keep { $most } card sets. Remove one first.
refuse-set-gone = That set has been replaced or removed.
