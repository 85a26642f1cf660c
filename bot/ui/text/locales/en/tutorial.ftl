command-tutorial-name = tutorial
command-tutorial = Learn the game in about five minutes, in private

tutorial-title = Lesson { $number } of { $count }
tutorial-welcome = You are a Taoist, and ghosts are loose. Exorcising them earns ⭐ points, but you start with only 🟢 items. First you need tools.
tutorial-again = ↩️ That left the goal out of reach, so the cards are back. Try again.
tutorial-complete-title = You are ready
tutorial-complete =
    The game ends when the fourth king falls, or with the round in which the public deck runs out. The most ⭐ win, counting those on the cards that you own.

    Try `/fadao start ai:1` in a channel, or gather your friends.

lesson-buy =
    Items pay with their 🔥 power. The Whisk's price is 🪙8, and your two items make 10.
    👉 **Buy the Whisk.**
learned-buy = ✅ The Whisk goes to your discards, and returns when your deck is reshuffled. You get no change.
lesson-one-card =
    If one card pays alone, no other may join it. Open **Pay another way…** and pick Ruyi with the Gourd, if you want to see it refused.
    👉 **Buy both Whisks.**
learned-one-card = ✅ Two payments, two cards. You may make as many moves as your hand can pay for.
lesson-end-turn =
    A lone Gourd buys nothing here. When your turn ends, you discard your hand and draw five.
    👉 **End your turn.**
learned-end-turn = ✅ A fresh hand. Each turn begins by filling the public area to five cards.
lesson-swap =
    This time it was still full, so you must swap three of its cards for new ones.
    👉 **Choose three in the menu.** Keep those that you would like to buy.
learned-swap = ✅ A Water Ghost came up among the new cards. Ghosts are never for sale: each goes on top of its stack. Now a few turns have passed, and you hold 🔶 artifacts.
lesson-order =
    Artifacts exorcise when their 🔥 power matches the 🛡️ ward. You must begin at the top of stack ①, so the Water Ghost has to wait, and a king is reached only once its ghosts are gone.
    👉 **Exorcise the Wandering Soul, then the king beneath it.**
learned-order = ✅ A king has fallen! With stack ① empty, stack ② would be next.
lesson-thunder =
    Here the king of stack ① is too strong for you. But a payment with a Thunder Talisman ⚡ reaches the top ghost of any stack.
    👉 **Exorcise the Jiangshi on stack ③.**
learned-thunder = ✅ Thunder jumps the queue for ghosts, though never for kings.
lesson-hero =
    Your Whisk is just too weak for the Trickster. A 🧙 hero can help, once a turn, for a price.
    👉 **Call Zhong Kui, then exorcise the Trickster.**
learned-hero = ✅ Zhong Kui lies face down until the next turn. Each game has three of the six heroes.
lesson-bag =
    No artifact in hand? The Qiankun Bag 👝 goes straight to your hand when you buy it, and is spent as an item or as an artifact.
    👉 **Buy the Bag, and exorcise with it.**
learned-bag = ✅ The Bag stays in your deck for later turns, too.
