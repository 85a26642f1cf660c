## The siege: what happens

question-pass = ❓ Pass { $count } unspent card on to the next turn? Whoever plays it keeps it.
picker-pass = Choose { $count } to pass on…
answer-pass = Pass on { $cards }
event-passed = Passed on { $cards }
event-raided = { $card } raided: 🏮−{ $amount }
event-blighted = { $card } blighted { $cards }
event-summoned = { $card } summoned { $cards }
event-eclipsed = { $card } darkened the sky: 🏮−{ $amount }
ending-lamps = The altar's last lamp has gone out.
hint-clears-way = It clears the way to a king.
hint-saves-lamps = The next king will put out fewer lamps.
hint-helps-next = The next turn can use it.
