go-bestiary = Bestiary
bestiary-title = Bestiary · { $found } of { $count }
bestiary-about = Exorcise a ghost or king, and it is yours when that game ends. Choose one for its lore, or for where to meet it.
bestiary-complete = 🏆 You have exorcised every ghost and king. Choose one to read its lore.
bestiary-page = { $name } { $found }/{ $count }
bestiary-found = Exorcised
bestiary-missing = Still at large
bestiary-choose = Choose a ghost or king
bestiary-read = Read its lore
bestiary-seek = Still at large: see where to meet it
bestiary-not-yet = It is still at large. Exorcise it yourself, and its portrait and lore appear here.
bestiary-where = **Where to meet it**
bestiary-haunt =
    { $king ->
        [1] { $name } cards: it is the king of stack { $stack }
       *[0] { $name } cards: it haunts stack { $stack }
    }{ $drawn ->
        [1] , in the games that draw it.
       *[0] .
    }
button-hunt = Play with { $name } cards

## What a result says

bestiary-new-own = **New in your Bestiary:** { $creatures }
bestiary-new = **New in the Bestiary**
bestiary-new-to = { $name }: { $creatures }
bestiary-and-more = { $names } and { $count } more
bestiary-counted =
    { $count ->
        [one] 1 creature
       *[other] { $count } creatures
    }
