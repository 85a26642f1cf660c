## The siege: what happens

picker-pass = Choose { $count } to pass on…
answer-pass = Pass on { $cards }
event-passed = 🤝 Passed on { $cards } to the next player
event-raided = 👑 { $card } raided: { $amount ->
    [1] 1 lamp
   *[other] { $amount } lamps
} went out
event-blighted = 👑 { $card } made the next player discard { $cards }
event-summoned = 👑 { $card } summoned { $cards }
event-eclipsed = 👑 { $card } brought an eclipse: { $amount ->
    [1] 1 lamp
   *[other] { $amount } lamps
} went out
ending-lamps = The altar's last lamp has gone out.

## The siege: the table

question-pass = { $seats ->
    [1] ❓ **Keep a card** for your next hand?
   *[other] ❓ **Give a card** to the next player?
}
board-hands = Hands
siege-lamps = 🏮{ $lamps }/{ $most }
siege-threat = 🔜 After this turn { $deed }
siege-threat-fatal =
    🔜 After this turn { $deed }
    🚨 **That would be the last lamp!**
siege-respite = 🔜 No king acts after this turn.
threat-raid = { $king } puts out { $lamps ->
    [1] **1 lamp**.
   *[other] **{ $lamps } lamps**. Each ghost taken off it saves 1.
}
threat-blight = { $known ->
    [0] { $king } makes you discard your best new card.
   *[other] { $king } makes the next player discard { $cards }.
}
threat-summons = { $known ->
    [0] { $king } has no ghost left to summon.
   *[other] { $king } summons { $cards }.
}
threat-eclipse = { $king } puts out { $heroes ->
    [0] **1 lamp**.
   *[other] **{ $lamps } lamps**. Each hero called saves 2.
}

## The siege: before and after

go-siege = Siege
where-direct-siege = Siege
siege-about =
    One to five Taoists win or lose together. Exorcise all four kings while the altar's 🏮 lamps still burn.
    After each turn a king strikes, as the board foretells. Hands lie open, and you can pass cards on.
siege-choose = Choose from 1, gentle, to 5, desperate.
siege-best-wins = This server's best wins, by difficulty
siege-no-wins = Nobody has held the altar yet.
siege-invitation = The kings besiege the altar. Exorcise all four, together, while its 🏮 lamps still burn.
lobby-siege = 🏮 Siege, difficulty { $difficulty } of 5 (our own mode)
verdict-together = Not rated: all win or lose together.
button-siege = { $on ->
    [1] Siege: on
   *[0] Siege: off
}
button-difficulty = Difficulty: { $difficulty }/5
button-siege-rules = Siege rules
button-siege-harder = One harder
button-siege-easier = One easier
refuse-difficulty-without-siege = Only a siege has a difficulty. Leave out one of the two options.
siege-won = 🏮 The altar holds
siege-lost = The altar is lost
siege-given-up = Nobody stayed to hold it.
siege-difficulty = Difficulty { $difficulty }
siege-turns = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
siege-standing = 👑{ $kings } 👻{ $ghosts } left
rules-siege =
    {"*"}Our own mode; it is not in the box.* All win when the fourth king falls, and all lose when the last 🏮 goes out. Points count for nothing.

    After each turn, the next standing king acts:
    ① **Raid:** 1 lamp goes out, and 1 more for each ghost on that king.
    ② **Blight:** the next player discards their strongest card.
    ③ **Summons:** a new ghost enters.
    ④ **Eclipse:** 1 lamp goes out, and 2 more for each hero not called that turn.
    Exorcise it first, and no king acts that time.

    Hands lie open. As your turn ends, you may **give one unspent card** to the next player. Alone, you keep it for your next hand.
