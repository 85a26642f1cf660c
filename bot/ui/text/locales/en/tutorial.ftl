command-tutorial-name = tutorial
command-tutorial = Learn the game in about five minutes, in private

tutorial-title = Lesson { $number }/{ $count }
tutorial-welcome = Exorcise ghosts for ⭐ points. First you need tools.
tutorial-again = ↩️ That left the goal out of reach, so the cards are back. Try again.
tutorial-go-on = Good. One more move.
tutorial-complete-title = You are ready
tutorial-complete =
    The game ends when the fourth king falls, or with the round in which the public deck runs out. The most ⭐ win, counting those on the cards that you own.

    Now take on an AI, or gather your friends.

lesson-buy =
    Items pay with their 🔥 power, and you get no change. The Whisk costs 🪙8; your two items make 10.
    👉 **Buy the Whisk.**
learned-buy = ✅ What you buy returns when your deck is reshuffled.
lesson-one-card =
    If one card pays alone, no other may join it: **Pay…** refuses Ruyi with the Gourd.
    👉 **Buy both Whisks.**
learned-one-card = ✅ Make as many moves as your hand can pay for.
lesson-end-turn =
    A lone Gourd buys nothing here. When your turn ends, you discard your hand and draw five.
    👉 **End your turn.**
learned-end-turn = ✅ Each turn begins by filling the public area to five.
lesson-swap =
    The public area was still full, so three cards must go.
    👉 **Tap the blue button,** or choose three yourself.
learned-swap = ✅ A Water Ghost came up, and went on top of its stack.
lesson-order =
    Now you hold 🔶 artifacts. Their 🔥 must be at least the 🛡️ ward. Exorcism begins at the top of stack ①.
    👉 **Exorcise the Wandering Soul, then the king beneath it.**
learned-order = ✅ A king has fallen, which opens the next stack.
lesson-thunder =
    The king of stack ② is too strong. But a Thunder Talisman ⚡ reaches the top ghost of any stack.
    👉 **Exorcise the Jiangshi on stack ③.**
learned-thunder = ✅ Thunder jumps the queue for ghosts, never for kings.
lesson-hero =
    Your Whisk is just too weak for the Trickster. A 🧙 hero can help, once a turn, for a price.
    👉 **Call Zhong Kui, then exorcise the Trickster.**
learned-hero = ✅ Zhong Kui lies face down until the next turn.
lesson-bag =
    The Qiankun Bag 👝 goes straight to your hand, and is spent as an item or an artifact.
    👉 **Buy the Bag, and exorcise with it.**
learned-bag = ✅ The Bag stays in your deck for later turns, too.
