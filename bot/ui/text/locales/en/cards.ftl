## Joining words

list-separator = {", "}
clause-separator = {"; "}
sentence-separator = {" "}
or-separator = {" or "}
also-separator = {" and "}
then-separator = {", then "}
no-cards = none

## Rules text, put together from a card's data

kind-items = items
kind-artifacts = artifacts
kind-cards = usable cards
card-paid-with = Paid with { $accepted }.
card-bag = Goes to your hand when bought; counts as item or artifact.
card-thunder = Reaches the top ghost of any stack.
boons = ✨ { $effects }

## Each effect's rules text

effect-draw = draw { $amount ->
    [1] 1 card
   *[other] { $amount } cards
}
effect-redraw = swap up to { $amount ->
    [1] 1 hand card for a new one
   *[other] { $amount } hand cards for new ones
}
effect-discard = discard { $amount ->
    [1] 1 card
   *[other] { $amount } cards
}
effect-recall = take up to { $amount ->
    [1] 1 card
   *[other] { $amount } cards
} from discards into your hand
effect-banish = banish up to { $amount ->
    [1] 1 card
   *[other] { $amount } cards
} from hand or discards for good
effect-reveal = turn up { $amount ->
    [1] 1 more card
   *[other] { $amount } more cards
} for sale
effect-gain = take a free card of printed price up to { $amount }
next-move = next { $move ->
    [purchase] purchase
   *[exorcism] exorcism
} { $effects } this turn
effect-discount = costs { $amount } less
effect-deliver = goes to your hand
effect-weaken = needs { $amount } less
effect-dread = needs { $amount } more
effect-reach = reaches any top ghost
effect-transmute = may spend items
effect-seal = the first face-up hero turns face down
effect-purge = banish your { $amount ->
    [1] weakest starter card
   *[other] { $amount } weakest starter cards
} from discards for good
effect-merit = score { $amount ->
    [1] 1 point
   *[other] { $amount } points
}

## /fadao card

about-item = An **item**. Spend it to buy cards.
about-artifact = An **artifact**. Spend it to exorcise.
about-bag = Spend it to buy or to exorcise, from the turn in which you buy it.
about-ghost = A **ghost**. Pay the power that it needs with artifacts, and its points are yours.
about-king = A **ghost king**. It can be exorcised once no ghost lies on it and the stacks before it are empty.
about-hero = A **hero**. Pay its price for its effect, once a turn.
card-in-starter = { $count } in each starter deck.
card-in-public = { $count } in the public deck.
card-stack = Haunts stack { $stack }.
card-which = Which card do you mean?

## What happened

event-revealed = turned up { $cards }
event-ghost-entered = { $card } entered stack { $stack }
event-put-under = put { $cards } under the deck
event-bought = Bought { $card }
event-exorcised = Exorcised { $card }
event-hero-used = Called { $card }
event-hero-sealed = { $card } was turned face down
event-drew = drew { $amount ->
    [1] 1 card
   *[other] { $amount } cards
}
event-discarded = discarded { $cards }
event-recalled = took back { $cards }
event-banished = banished { $cards }
event-gained = took { $cards } for free

## Why the rules refuse a move

illegal-game-over = The game is over.
illegal-question-open = Answer the open question first.
illegal-no-question = There is nothing to choose right now.
illegal-bad-picks = That choice does not fit the question: check how many cards it asks for.
illegal-no-target = There is no card in that place.
illegal-hero-down = { $target } is face down until the next turn.
illegal-king-out-of-order = { $target } cannot be reached until the stacks before it are empty, not even with a Thunder Talisman.
illegal-needs-thunder = { $target } is not the target. Only a payment with a Thunder Talisman ⚡ reaches it.
illegal-not-in-hand = { $card } is not in your hand.
illegal-that-card = That card
illegal-not-accepted = { $target } is paid with { $accepted }, so { $card } cannot help.
illegal-too-weak = { $target } needs { $need }; your { $spent } make { $have }.
illegal-barred = { $target } refuses that payment. { $traits }
illegal-one-card-suffices = { $card } pays for { $target } alone, so no other card may join it.
