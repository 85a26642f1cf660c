## The end

ending-kings = The fourth ghost king has fallen.
ending-deck = The public deck has run out.
ending-stall = Nobody has bought or exorcised for too long.
result-winner = 🏆 { $name } wins!
result-forfeit-winner = 🏆 { $name } wins by forfeit
result-nobody = Nobody wins
result-all-forfeited = Every player forfeited
result-margin = { $points ->
    [one] 1 point
   *[other] { $points } points
}, { $lead } ahead of second place.
result-deadline = { $by_ai ->
    [1] ⏰ The round's deadline passed, so an AI finished the game.
   *[0] ⏰ The round's deadline passed, so the game ended as it stood.
}
result-round-closed = { $by_ai ->
    [1] ⏰ The round was closed early by { $by }, so an AI finished the game.
   *[0] ⏰ The round was closed early by { $by }, so the game ended as it stood.
}
result-own-place = { $place ->
    [2] You came second of { $seats }.
    [3] You came third of { $seats }.
    [4] You came fourth of { $seats }.
   *[other] You came in place { $place } of { $seats }.
}
result-own-win = 🎉 You won!
result-own-forfeit = You forfeited this game.
result-in-channel = The game is over, and its result is posted in this channel.
result-king-taken = { $king }: exorcised by { $name }
result-king-free = { $king }: still at large
best-turn-points = { $name }: ⭐+{ $points }
result-solo = { $name } exorcised { $kings ->
    [0] no king
    [1] one king
    [4] all four kings
   *[other] { $kings } kings
} in { $turns } turns. Rank: { $rank }.
result-tie-break = The tie goes to { $name }, who came later in the turn order.
result-scores = Final scores
result-footer = Rounds played: { $rounds }
rank-0 = Celestial Master
rank-1 = Perfected One
rank-2 = Ritual Master
rank-3 = Ordained Priest
rank-4 = Disciple
rank-5 = Novice
button-rematch = Rematch
button-details = Details and chart
closed-lobby = This lobby is closed.
closed-stopped = This game was stopped.
closed-abandoned = This game was closed because no move came for too long.

## The daily deal

daily-next = 📅 The next deal comes { $when }.
daily-share-from-dm = Copy this to share it anywhere. To post it in a server and join its standings, use `/fadao daily` there.
