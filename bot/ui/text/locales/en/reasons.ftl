## A suggested move

plan-then = Then: { $moves }
plan-at-best = At best then: { $moves }

## Why it is good. `Why` in engine/ai/reasons.py says what each $value and $other is.

why-wins = It brings down { $names } and wins the game.
why-plays-on = Exorcising { $names } would end the game while you are behind.
why-king = { $value ->
    [0] It brings down a king: { $names }.
   *[other] It brings down a king: { $names }, worth ⭐{ $value }.
}
why-ghosts = It takes { $names } for ⭐{ $value }.
why-clears = { $value ->
    [0] No ghost is then left on { $names }.
    [1] Only 1 ghost is then left on { $names }.
   *[other] That leaves { $value } ghosts on { $names }.
}
why-card-points = Owning { $names } is worth ⭐{ $value }.
why-combination = It scores ⭐{ $value } extra through { $names }.
why-threshold = { $names } pays ⭐{ $value } for { $rule }, and you then have { $other }.
why-grows = { $names } should score about ⭐{ $value } more by the end. { $rule }
why-hindsight = With the cards that you ended on, { $names } would have added a bonus of ⭐{ $value }.
why-force = You gain { $cards }, and your average hand then has 🔥{ $value } to exorcise with, instead of 🔥{ $other }.
why-purse = You gain { $cards }, and your average hand then has 🔥{ $value } to buy with, instead of 🔥{ $other }.
why-useful = You should draw { $cards } about { $value ->
    [1] once
   *[other] { $value } times
} before the end. { $rule }
why-dilutes = { $cards } would water down your deck: an average hand would have 🔥{ $other } to exorcise with, instead of 🔥{ $value }.
why-crowds = { $cards } would add too little to your { $value } cards: in a deck of { $other }, the best come round less often.
why-thins = With { $cards } banished, you own { $value } cards instead of { $other }, so the strong ones come round sooner.
why-keeps = You keep { $cards } for later turns.
why-draws = You draw { $value ->
    [1] 1 card
   *[other] { $value } cards
} this turn instead of { $other }, so you have more to spend.
why-draws-first = You draw { $value } before you spend the rest, so you can choose your payments with the new cards in hand.
why-denies = The next player's chance of taking { $names } is then about { $value }% instead of { $other }%.
why-waits = { $names } acts on the turns to come. { $rule }
why-lamps = The king will put out { $value ->
    [1] 1 lamp
   *[other] { $value } lamps
} instead of { $other }.
why-spares = Paying this way keeps { $cards } in hand for a later move.
why-effects = From { $names }: { $rule }.
why-opens = That brings { $names } within reach, at 🔥{ $value }.
why-short-of-force = { $names } needs 🔥{ $value }, and you have 🔥{ $other } for it.
why-short-of-items = The cheapest card, { $names }, costs { $value }, and you have 🔥{ $other } for it.
why-spent = Nothing can be paid for with what is left: { $cards }.
why-empty-hand = Your hand is spent, and ending the turn draws { $value } new cards.
why-not-worth = You could pay { $value } for { $names }, but that would gain too little now.
why-shields = You could pay { $value } for { $names }, but that would open the way for the next player.
why-best-use = Nothing on the table makes better use of this 🔥{ $value } than { $names }.
why-rearms = Against ghosts, you give up 🔥{ $value } a card, and the cards that you may draw average 🔥{ $other }.
why-leaves-for-sale = { $cards } stays for sale, and you can pay its { $value } this turn.
why-sends-away = { $cards } costs { $value } and you have 🔥{ $other } for it, so it would only be left for the next player.
why-stays = With this hand, none of these is worth keeping for sale: { $cards }.
why-best-left = Of those on offer, choosing { $cards } does most for your deck.
why-redraws = You give up 🔥{ $value } a card, and the cards that you may draw average 🔥{ $other }.
why-holds = Your cards average 🔥{ $value } and suit this turn. Those that you may draw average 🔥{ $other }.
why-gives-up = This turn can best spare { $cards }, and you keep 🔥{ $other } in hand.
why-takes = With { $cards }, your hand has 🔥{ $value } instead of 🔥{ $other }.
why-passes = The next hand gains 🔥{ $value } from { $names }.
why-declines = None of these is worth choosing now: { $cards }.
