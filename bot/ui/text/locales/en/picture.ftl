picture-title = 法驾道引
picture-round = Round { $number }
picture-last-round = Last round
picture-game-over = Game over
picture-cards-left = { $count } left
picture-target = Target
picture-fallen = Exorcised
picture-face-down = Face down
picture-seat = Player { $number }
picture-empty-hand = No cards in hand
picture-chart-title = Scores by round
picture-chart-rounds = Round
picture-record = W–L
picture-league-points = Points
picture-opposition = Opp.

## A siege's threats

picture-raid = Raid
picture-blight = Blight
picture-summons = Summons
picture-eclipse = Eclipse

## The kinds, at the foot of a card

picture-item = Item
picture-artifact = Artifact
picture-bag = Bag
picture-ghost = Ghost
picture-king = Ghost king
picture-hero = Hero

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

## The guide's page on the table's picture

picture-sample-alt = The table of a sample game, with the four ghost stacks, five cards for sale, three heroes and the scores.
picture-explained =
    👻 **Ghosts** lie in four stacks, each on its king. The blue shield is the power that an exorcism needs, and the star is the points that it scores. You can reach a stack that is marked **Target**.

    🪙 **Cards for sale** have their price on a coin. The flame is the card's power, and the star is its points. 🟢 is an item, which buys. 🔶 is an artifact, which exorcises. A pouch does both. A round badge shows the card's school.

    🧙 **Heroes** show their price. **Players** show their score, and the yellow one is to move.

    An arrow means that a cost has changed for now. Each card's rule is written out in your hand and under **Look**.
