game-title = 鬼戏·法驾道引

## Seats and games

seat-ai = { $level } AI { $number }
seat-stand-in = { $name } (AI)
seat-anonymous = Player { $number }
where-tutorial = Tutorial
where-daily = Daily deal
where-lost = The game from #{ $channel }. Its channel is gone, so it goes on here.

## The lobby

lobby-invitation = Ghosts are loose. Buy artifacts, exorcise what you can, and finish as the greatest Taoist.
lobby-seats = Players ({ $taken }/{ $most })
lobby-host = 👤 { $name } (host)
lobby-options = This game
lobby-pace-live = Live: a nudge after 90 seconds
lobby-pace-slow = Slow: take days if you like
lobby-cards = Own cards: { $name }
lobby-rated = 📈 Rated
lobby-seat-bonus = Later seats start with extra points (our own rule)
lobby-footer = Whoever joins gets their hand by DM. The host taps Start.
lobby-edit-ai = Change or remove a seat…
lobby-set-level = { $name } → { $level }
order-is-random = Turn order: random. Choose…
order-is-chosen = Turn order: as listed. Change…
order-move = { $place ->
    [1] { $name } starts
   *[other] { $name } takes place { $place }
}
order-at-random = Draw the order at random
lobby-opened = The lobby is open.
joined = You have joined.
left = You have left the lobby.
button-join = Join
button-leave = Leave
button-add-ai = Add AI
button-start = Start
button-hints = { $on ->
    [1] Hints: on
   *[0] Hints: off
}
button-seat-bonus = { $on ->
    [1] Seat bonus: on
   *[0] Seat bonus: off
}

## The board

board-your-turn = { $mention }, your turn.
board-nudge = ⏰ { $mention }, the table is waiting. The others may now skip your turn or let an AI stand in.
board-also-called = { $mentions }: this concerns you too.
board-ai-thinking = { $name } is thinking…
board-deserted = Everyone has left. Its players can resume this game with `/fadao join`; otherwise it closes by itself.
board-title = Round { $round }
board-before = Just now
board-stacks = Ghost stacks (🎯 target)
board-market = Public area
board-heroes = Heroes
board-scores = Scores
board-cards-left = { $count ->
    [one] 1 card left in the public deck
   *[other] { $count } cards left in the public deck
}
board-began = The game began. Turn order: { $order }
board-moved = The board has moved further down.
board-reposted = The board is at the bottom of the channel.
board-claim = 🙋 { $name } asks to take the seat of { $seat }. More than half of the players must allow it.
board-choosing = { $name } is choosing cards in private.
stack-cleared = Cleared
stack-beneath = { $ghosts ->
    [0] 👑 { $king }
   *[other] +{ $ghosts }👻 👑 { $king }
}
stack-beneath-fallen = { $ghosts ->
    [0] its king has fallen
   *[other] on { $ghosts } more; its king has fallen
}
hero-face-down = 💤 { $name } is face down
last-round = ⏳ **Last round!** { $cause } The game ends after { $name }'s turn.
alt-board = The table. For sale: { $market }. On top of the ghost stacks: { $stacks }. Scores: { $scores }.
button-hand = Hand
button-end-turn = End turn
button-undo = Undo
button-look = Look
button-hint = Hint
button-skip = Skip their turn
button-replace = Let an AI stand in
button-allow = Allow
button-refuse = Refuse
button-cancel = Cancel
button-back = Back

## The private panel

panel-your-turn = **Your turn** · { $where }
panel-waiting = Waiting for your turn · { $where }
panel-reminder = ⏰ The table is waiting for you.
panel-overdue = ⏰ { $name } has been nudged. You may skip their turn or let an AI stand in.
panel-hand = Your hand
panel-nothing-affordable = Nothing more is within reach. **End turn** draws five.
panel-pay-another-way = Pay…
panel-effect-skipped = { $card } found no card to choose when its effect came up, so it was skipped.
panel-confirm-end = ❓ You can still afford: { $moves }. Cards left in hand are discarded. End your turn anyway?
panel-ai-stands-in = An AI is playing your seat.
move-buy = Buy { $name }
move-exorcise = Exorcise { $name } { $stack }
move-hero = Call { $name }
move-paid-with = { $move } with { $payment }
button-end-anyway = End turn anyway
button-keep-playing = Keep playing
button-take-back = Take my seat back
payment-choose = ❓ Tap a payment, or pick the cards yourself.
payment-own = Pick cards worth 🔥{ $need } or more…
payment-for-which = ❓ Which move do you want to pay for another way?
payment-number = Payment { $number }

## Questions

question-swap = ❓ **The public area is still full:** { $count } of its cards go under the deck.
question-trim = ❓ **More than five cards are for sale:** { $count } must go under the deck.
question-replenish = ❓ **Fewer than five cards owned.** Take { $count } from the public area for free; the turn then ends.
question-gain = ❓ { $source }: take one of these from the public area for free, if you like.
question-recall = ❓ { $source }: take up to { $count } back from your discards into your hand.
question-banish = ❓ { $source }: banish up to { $count } from your hand or discards. A banished card leaves the game, so your better cards come round sooner.
question-redraw = ❓ { $source }: discard up to { $count }, and draw as many.
question-discard = ❓ { $source }: discard { $count } from your hand.
picker-swap = Or choose { $count } to swap…
picker-trim = Or choose { $count } to put under…
picker-replenish = Choose { $count } to take…
picker-gain = Choose { $count } to take for free…
picker-recall = Choose up to { $count } to take back…
picker-banish = Choose up to { $count } to banish…
picker-redraw = Choose up to { $count } to redraw…
picker-discard = Choose { $count } to discard…
proposal = Suggested: { $cards }
button-proposal = { $count ->
    [1] Put that one under
   *[other] Put those { $count } under
}
answer-swap = Swap { $cards }
answer-trim = Put { $cards } under the deck
answer-replenish = Take { $cards }
answer-gain = Take { $cards } for free
answer-recall = Take back { $cards }
answer-banish = Banish { $cards }
answer-redraw = Redraw { $cards }
answer-discard = Discard { $cards }
picker-in-hand = in hand
picker-in-discard = in discards
button-decline = Choose none
button-next-page = More cards ({ $page }/{ $pages })
button-confirm-picks = Confirm { $count }

## Looking around

look-prompt = Look at…
look-board = The table
look-for-sale = For sale
look-ghosts = Ghosts
look-heroes = Heroes
look-own = You
look-log = The log
look-deck = My deck
look-stack = Ghost stack { $stack }
look-player = Cards of { $name }
look-page = Page { $page } of { $pages }
look-top-first = From the top down:
look-deck-holds = Your deck, not in drawing order: { $count }
look-turn = __Round { $round } · { $name }__
look-unseen = Hand ({ $hand }) and deck ({ $deck }) together
look-discard = Discards
look-trophies = Exorcised
button-earlier = ◀ Previous
button-later = Next ▶

## Seats, settings and lists

stop-confirm = Stop this game? ({ $where }) It cannot be resumed.
stop-confirm-lobby = Close the lobby in { $where }?
stop-uses-try = It is your one try at this deal, and it counts as used.
button-stop = Stop the game
cancelled = Nothing was changed.
done = Done.
seat-asked = The table has been asked. They answer with the buttons on the board.
settings-title = Your settings
settings-about =
    {"**"}Language** is for your private messages; a board keeps the language of its game.
    {"**"}DMs** bring your hand to you. Without them, tap **Hand** on the board.
    {"**"}Tips** accompany your first few turns.
    {"**"}Full text** tells the table in words in place of pictures, for screen readers.
settings-language = Language
button-dms = { $on ->
    [1] DMs: on
   *[0] DMs: off
}
button-tips = { $on ->
    [1] Tips: on
   *[0] Tips: off
}
button-full-text = { $on ->
    [1] Full text: on
   *[0] Full text: off
}
button-pictures = { $on ->
    [1] Pictures in this server: on
   *[0] Pictures in this server: off
}
games-title = Your games
games-none = You are in no game.
games-lobby = in the lobby
games-your-turn = **your turn**
games-their-turn = { $name }'s turn
