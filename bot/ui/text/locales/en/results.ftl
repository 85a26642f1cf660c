## The end

ending-kings = The fourth ghost king has fallen.
ending-deck = The public deck has run out.
ending-stall = Nobody has bought or exorcised for too long.
result-title = The rite is over
result-winner = 🏆 **{ $name }** wins!
result-solo = **{ $name }** exorcised { $kings ->
    [0] no king
    [1] one king
    [4] all four kings
   *[other] { $kings } kings
} in { $turns } turns. Rank: **{ $rank }**.
result-tie-break = The tie goes to { $name }, who came later in the turn order.
result-scores = Final scores
result-items = ghosts { $ghosts } + kings { $kings } + cards { $cards }
result-with-bonus = { $items } + seat bonus { $bonus }
result-footer = Rounds played: { $rounds }
rank-0 = Celestial Master
rank-1 = Perfected One
rank-2 = Ritual Master
rank-3 = Ordained Priest
rank-4 = Disciple
rank-5 = Novice
button-rematch = Rematch
button-details = Details
closed-lobby = This lobby is closed.
closed-stopped = This game was stopped.
closed-abandoned = This game was closed because no move came for too long.
