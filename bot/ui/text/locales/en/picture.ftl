picture-title = 法驾道引
picture-round = Round { $number }
picture-last-round = Last round
picture-game-over = Game over
picture-cards-left = { $count } left
picture-target = Target
picture-needs = Only
picture-fallen = Exorcised
picture-face-down = Face down
picture-seat = Player { $number }
picture-empty-hand = No cards in hand
picture-chart-title = Scores by round
picture-chart-rounds = Round

## What each symbol means, in the legend

symbol-price = Price
symbol-power = Power
symbol-points = Points
symbol-ward = Ward
symbol-item = Item: buys
symbol-artifact = Artifact: exorcises
symbol-bag = Bag: does both
symbol-thunder = Thunder: any top ghost
symbol-on-enter = As the ghost enters
symbol-ghosts = Ghosts in the stack
symbol-changed = Cost changed this turn
symbol-payers = Paid with
symbol-kind = Kind
symbol-when-spent = When spent
symbol-reward = Reward
picture-rounds-played = Played
picture-league-points = Points
picture-opposition = Opp.

## A siege's threats

picture-raid = Raid
picture-blight = Blight
picture-summons = Summons
picture-eclipse = Eclipse

## The legend's second page

symbol-school = { $name } school
symbol-per = For each
symbol-if = Only if
symbol-spent = Earlier this turn
symbol-owned = Cards you own
symbol-distant = Beyond the open stack
symbol-behind = You trail in points
symbol-schools = Schools you own
symbol-sets = A ghost from every stack
symbol-rivals = Held by rivals
symbol-hero = Heroes
symbol-barred = Not, or not allowed
symbol-waiting = Once this king reigns
symbol-aura = In force all the while
symbol-on-turn = As each turn starts
symbol-on-buy = When bought
symbol-on-under = When put under the deck
symbol-on-banish = When banished

## The shipped card sets

set-standard = Standard
set-ghost-festival = Ghost Festival

## The poster that a game ends on

poster-signature = 法驾道引 · Fadao
poster-wins = wins!
poster-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
poster-lead = { $lead } ahead
poster-tie-break = on the tie-break
poster-by-forfeit = by forfeit
poster-kings-taken = { $kings } of { $every } kings
poster-lamps = { $lamps } of { $most } lamps lit
poster-progress = { $made } of { $count } reached
poster-par = Par
poster-at-large = At large
poster-ghosts = Ghosts
poster-kings = Kings
poster-cards = Cards
poster-combinations = Combos
poster-bonus = Bonus
poster-total = Total
poster-best-turn = Best turn
