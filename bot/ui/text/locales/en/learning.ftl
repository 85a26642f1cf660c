## The guide card

guide-title = How to play
guide-goal = Exorcise ghosts for ⭐ points. When the fourth king falls or the public deck runs out, the most points win.
guide-turn-title = Your turn
guide-turn =
    Spend your hand, in any order:
    🟢 **Buy** cards for your deck with items.
    🔶 **Exorcise** ghosts with artifacts.
    🧙 **Call** each hero once, for its effect.
    Then **End turn**, and draw five anew.
    If one card pays alone, no other may join it. You get no change.
guide-symbols-title = Symbols
guide-symbols =
    🔥 Power: what a card pays
    🪙 Price: the power to buy or call
    🛡️ The power that a ghost needs
    🎯 The ghost that you can reach
    ⚡ Reaches any stack's top ghost
    🟢 Item · 🔶 Artifact · 👝 Both
    ⚔️🌩️🏮🍑📜 Schools, which combine
guide-footer = You start with items only, so buy artifacts first.

## The rules

rules-prompt = Choose a topic…
rules-footer = 鬼戏·法驾道引 is by 吴达德. This version is unofficial, and its card values are our own.
rules-overview =
    One to five Taoists compete to exorcise the most ghosts.

    Everyone starts with the same eight **items** and a hand of five. Items buy better items and **artifacts** from the public area. What you buy goes to your discards, and comes back when your deck is reshuffled. Artifacts exorcise **ghosts** and the four **ghost kings** beneath them, for ⭐ points.

    Your hand and the order of every deck are secret. All else is open: tap **Look**.
rules-turn =
    {"**"}1. Start.** Heroes turn face up and the public area is filled to five. Each ghost that turns up goes on top of its stack. If the area was still full, you must put three of its cards under the public deck and reveal three.

    If you own fewer than five cards, you take cards from the public area until you have five, and your turn ends.

    {"**"}2. Act.** Buy, exorcise and call heroes, in any order and as often as you can pay.

    {"**"}3. End.** Discard your hand and draw five. When your deck is empty, your discards are shuffled into a new one.
rules-buying =
    Spend items whose 🔥 power adds up to at least the card's 🪙 price. The card and what you spent go to your discards. One payment buys one card, with no change.

    {"**"}If one card pays alone, no other may join it.** A Whisk costs 8: Ruyi 8 buys it, and so does Bagua Coin 7 with a Gourd, but Ruyi 8 with a Gourd is refused.

    A **Qiankun Bag** 👝 goes straight to your hand, and is spent as an item or as an artifact.

    The public area is not refilled until the next turn begins.
rules-exorcism =
    Spend artifacts whose 🔥 power adds up to at least what the ghost needs 🛡️. Its ⭐ points are yours for good. Damage does not carry over.

    The **target** is the top card of the first stack that is not empty, counting from ①. A king lies at the bottom of each stack, and can be exorcised only when no ghost lies on it.

    With a **Thunder Talisman** ⚡ among the cards that you spend, you may take the top ghost of any stack instead. It never reaches a king out of order.
rules-heroes =
    Three of the six heroes take part in each game. Pay a hero's 🪙 price with the cards that it accepts, and its effect happens at once.

    The hero then lies face down until the next player's turn begins.
rules-effects =
    An effect fires when its card is **spent** on something, when a hero is **called**, or when a ghost **enters** or is **exorcised**. A card that you merely discard does nothing.

    An effect on "your next" purchase or exorcism waits until then, and lapses when your turn ends.

    A **banished** card leaves the game. Banishing weak cards brings your strong ones round sooner.

    If an effect takes the public area past five cards, you put the extra ones under the public deck. Where a card's text and these rules differ, the card wins.
rules-ending =
    The game ends **at once** when the fourth king is exorcised. It ends **after the round** when the public deck cannot fill the public area.

    Your score is the ⭐ on all that you exorcised plus the ⭐ on all the cards that you own. A tie goes to whoever came later in the turn order.

    {"**"}Our additions.** After two whole rounds (three turns in solo) with no purchase, exorcism or new ghost, the round is the last. A solo game is ranked by kings exorcised, then by fewest turns, then by score. The daily deal and the campaign are ours too: meet their goal, and end your turn, before the turns run out.
rules-table =
    Play with the board's buttons, in your private panel (by DM, or behind **Hand**), or with the `/fadao` commands. The panel names the cards that each move will spend.

    {"**"}Undo** takes back this turn's moves, as far as the last one that drew or revealed a card.

    In a **live** game a silent player is nudged after 90 seconds; in a **slow** game after a day. The others may then skip the turn or let an AI stand in. `/fadao leave` hands your seat to an AI, and `/fadao join` takes it back.

    A live game ends after a day without a move, a slow one after two weeks, and whoever held it up loses. So does someone who resigns (behind **Look**), or for whom an AI plays more than two turns of a rated game.

## Tips for a player's first turns

tip = 💡 { $tip }
tip-buy = A blue button buys that card with the payment listed for it. Items buy, and artifacts exorcise, so get artifacts first.
tip-spend-all = Unspent cards are discarded, so spend all that you can.
tip-exorcise = A red button exorcises a ghost, and its ⭐ points are yours for good.
tip-thunder = Your Thunder Talisman reaches the top ghost of any stack.
tip-bag = A Bag 👝 goes straight to your hand, to spend this turn.
tip-hero = Left-over cards can call a hero, if its effect helps.
tip-swap = Keep the two cards that you would most like to buy.
tip-end-turn = What you bought returns when your deck is reshuffled.

## Hints

button-follow-hint = Do that
