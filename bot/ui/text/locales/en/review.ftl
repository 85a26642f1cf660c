## The overview

review-progress = The Hard AI is going through your moves… { $bar } { $percent }%
review-title = Review of your game
review-margin = { $way ->
    [ahead] You ended **⭐{ $points } ahead** of { $name }.
    [behind] You ended **⭐{ $points } behind** { $name }.
   *[level] You ended level with { $name }.
}
review-alone = You ended on **⭐{ $points }**.
review-sources = __**Where the points came from**__
review-row = { $label }: { $values }
review-versus = {" vs "}
review-legend = You vs { $name }
review-source-kings = 👑 Kings
review-source-ghosts = 👻 Ghosts
review-source-cards = 🎴 Points on cards
review-source-bonuses = 📜 Cards' bonuses
review-source-effects = 💥 Effects
review-source-seat = 🪑 Seat bonus
review-by-stronger-deck = { $name } gained ⭐{ $points } by exorcising, with the stronger deck: in round { $round }, an average hand had 🔥{ $value } in artifacts against 🔥{ $other }.
review-by-play = { $name } gained ⭐{ $points } by exorcising, but not through more power: in round { $round }, an average hand had 🔥{ $value } in artifacts against 🔥{ $other }. Effects, timing and draws made the difference.
review-banished-more = { $name } banished { $value } cards against { $other }, so the strong ones came round more often.
review-more-items = { $name } took { $value } items against { $other }, and items do not exorcise.
review-by-combining = { $name } gained ⭐{ $points } from bonuses and effects, led by { $cards }.
review-by-buying = { $name } gained ⭐{ $points } from the points printed on cards, and took { $value } cards against { $other }.
review-turning-points = __**Turning points and better moves**__
review-in-brief = **Round { $round }** ⭐+{ $points } { $move }
review-found = The Hard AI would change { $count } of your { $decisions } decisions, for about ⭐{ $points }. Tap a round to see why.
review-nothing = { $decisions ->
    [0] You made no decision in this game that could be reviewed.
   *[other] The Hard AI found no clearly better move in your { $decisions } decisions. Well played!
}
review-footer = It saw only what you saw. Its points are estimates, and count later turns too.

## A turning point

review-point-title = Round { $round } · turning point { $number } of { $count }
review-hand = Your hand: { $hand }
review-played = You played: { $move }
review-better = 💡 { $first ->
    [1] Better first
   *[other] Better
}: { $move }
review-why = __**Why it is about ⭐{ $points } better**__

## Decks and plans

button-review-decks = Decks and plans
review-stages = __**When the points came**__
review-rounds = { $count ->
    [1] Round { $last }
   *[other] Rounds { $first }–{ $last }
}
review-plans = __**How the turns were spent**__
review-artifacts = Artifacts taken
review-items = Items taken
review-banished = Cards banished
review-heroes = Heroes called
review-kings = Kings exorcised
review-ghosts = Ghosts exorcised
review-decks = __**Decks in round { $round }**__
review-final-decks = __**Decks at the end**__
review-size = Cards
review-force = Artifact 🔥 per hand
review-purse = Item 🔥 per hand
review-strongest = Strongest artifacts: { $cards }
review-school = Main school: { $school } ×{ $count }
review-scorers = Best bonuses and effects: { $cards }
review-near-miss = Ended { $lacking } short of { $rule }, for which { $card } pays ⭐{ $points }.

## Trying a turn again

button-try-again = Try this turn again
button-back-to-review = Back to the review
where-practice = Practice
practice-begun = 🔁 **Round { $round } again.** The unseen cards are dealt afresh, and nothing here counts.
practice-turn = 🔁 You ended that turn on **⭐{ $now }**, against ⭐{ $then } in your game.
practice-go-on = Play on to see what comes of it, or go back to the review.
practice-margin = { $way ->
    [ahead] ⭐{ $points } ahead
    [behind] ⭐{ $points } behind
    [alone] on ⭐{ $points }
   *[level] level
}
practice-over = This time you finished **{ $now }**. In your game you finished { $then }.
practice-closed = This practice game is closed.
practice-footer = Practice counts in no rating, record or collection.
