## Joining words

list-separator = {", "}
clause-separator = {"; "}
sentence-separator = {" "}
or-separator = {" or "}
then-separator = {", then "}
no-cards = none

## Rules text, put together from a card's data

kind-items = items
kind-artifacts = artifacts
kind-cards = usable cards
card-paid-with = Paid with { $accepted }.
hero-line = { $hero } in { $kinds }
rules-line = {"*"}{ $rules }{"*"}
card-bag = Goes to your hand when bought; counts as item or artifact.
card-thunder = Reaches any top ghost.
boons = ✨ { $effects }

## Each effect: its few words in the legend's picture, and its rules text

symbol-effect-draw = Draw cards
effect-draw = draw { $amount }
symbol-effect-redraw = Swap hand cards
effect-redraw = swap up to { $amount } in hand for new cards
symbol-effect-discard = Discard
effect-discard = discard { $amount }
symbol-effect-recall = Take back discards
effect-recall = take up to { $amount } back from discards
symbol-effect-banish = Banish own cards
effect-banish = banish up to { $amount } from hand or discards
symbol-effect-reveal = More for sale
effect-reveal = reveal { $amount } more for sale
symbol-effect-gain = Free card up to this price
effect-gain = take a card priced up to { $amount } for free
symbol-effect-discount = Next buy costs less
effect-discount = next purchase costs { $amount } less
symbol-effect-deliver = Next buy goes to hand
effect-deliver = next purchase goes to your hand
symbol-effect-weaken = Next exorcism needs less
effect-weaken = next exorcism needs { $amount } less
symbol-effect-dread = Next exorcism needs more
effect-dread = next exorcism needs { $amount } more
symbol-effect-reach = Next exorcism: any top ghost
effect-reach = next exorcism reaches any top ghost
symbol-effect-transmute = Next exorcism may use items
effect-transmute = next exorcism may spend items
symbol-effect-seal = A hero turns face down
effect-seal = the first face-up hero turns face down
symbol-effect-purge = Banish weakest starter
effect-purge = banish your { $amount ->
    [1] weakest starter card
   *[other] { $amount } weakest starter cards
} from discards
symbol-effect-merit = Score points
effect-merit = score { $amount }

## /fadao card

about-item = An **item**. Spend it to buy cards.
about-artifact = An **artifact**. Spend it to exorcise.
about-bag = Spend it to buy or to exorcise, from the turn in which you buy it.
about-ghost = A **ghost**. Match its ward with the power of your artifacts, and its points are yours.
about-king = A **ghost king**. It can be exorcised once no ghost lies on it and the stacks before it are empty.
about-hero = A **hero**. Pay its price for its effect, once a turn.
card-in-starter = { $count } in each starter deck.
card-in-public = { $count } in the public deck.
card-stack = Haunts stack { $stack }.
card-which = Which card do you mean?

## What happened

event-revealed = New for sale: { $cards }
event-ghost-entered = 👻 { $card } enters stack { $stack }
event-put-under = Put under the deck: { $cards }
event-bought = Bought { $card } with { $cards }
event-exorcised = Exorcised { $card } ⭐{ $points } with { $cards }
event-hero-used = Called { $card } with { $cards }
event-hero-sealed = { $card } is turned face down
event-drew = Drew { $amount }
event-discarded = Discarded { $cards }
event-recalled = Took back { $cards }
event-banished = Banished { $cards }
event-gained = Took { $cards } for free
event-merit = Scored ⭐{ $amount } with { $card }

recap = **{ $name }** { $deeds }.
recap-exorcised = exorcised { $cards } ⭐{ $points }
recap-bought = bought { $cards }
recap-gained = took { $cards }
recap-hero-used = called { $cards }
recap-banished = banished { $cards }
recap-merit = scored ⭐{ $points }
recap-nothing = passed

## Why the rules refuse a move

illegal-game-over = The game is over.
illegal-question-open = Answer the open question first.
illegal-no-question = There is nothing to choose right now.
illegal-bad-picks = That choice does not fit the question: check how many cards it asks for.
illegal-no-target = There is no card in that place.
illegal-hero-down = { $target } is face down until the next turn.
illegal-king-out-of-order = { $target } cannot be reached until the stacks before it are empty, not even with a Thunder Talisman.
illegal-needs-thunder = { $target } is not the open target. Only a payment with a Thunder Talisman ⚡ reaches it.
illegal-not-in-hand = { $card } is not in your hand.
illegal-that-card = That card
illegal-not-accepted = { $target } is paid with { $accepted }, so { $card } cannot help.
illegal-too-weak = { $target } needs { $need }; your { $spent } make { $have }.
illegal-barred = { $target } refuses that payment. { $traits }
illegal-one-card-suffices = { $card } pays for { $target } alone, so no other card may join it.
