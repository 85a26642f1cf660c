## The queue

go-queue = Queue
opponents-queue = **Queue:** be seated as soon as enough others are waiting.
option-start-queue = Wait in this server's queue for a table of this size
option-name-queue = queue
choice-any-size = any size
choice-two-players = 2 players
choice-three-players = 3 players
choice-four-players = 4 players
choice-five-players = 5 players

queue-about = Choose a table, and you are seated once enough others have, near your rating if possible. The turn clock is on, and your hand comes by DM as in any game.
queue-prompt = { $pace ->
    [slow] A slow game, over days…
   *[live] A live game, now…
}
queue-size = { $size } players
queue-wish = { $pace }, { $size }
queue-quickest = The quickest way to a table
queue-others = Others waiting
queue-nobody = Nobody just now.
queue-count = { $wish }: { $count }
queue-place = ⏳ **{ $wish }.** You will be mentioned when there is a table. Your place lapses { $until }.
queue-asked = 🔔 **{ $wish }.** A table is ready. Are you still there?
queue-waiting-for-others = 🔔 **{ $wish }.** A table is ready, and the others are being asked. If one is away, you keep your place.
queue-seated = ✅ Your game has begun: { $where }
queue-left = ✅ You have left the queue.
queue-check = A live table of { $size } is ready. Are you still there? Your place lapses { $until }.
queue-offer = { $mention } is waiting for company ({ $wish }), and can play the AI instead.
queue-farewell-absent = { $mention } You did not answer, so you have left the queue.
queue-farewell-stale = { $mention } No table came together, so you have left the queue.
queue-farewell-unseatable = { $mention } You cannot take another seat here just now, so you have left the queue.
queue-farewell-busy = { $mention } You have a seat in another live game, so you have left the live queue.
button-here = I'm here
button-queue-ai = Play the AI
button-queue-wait = Keep waiting
button-queue-leave = Leave
button-queue-leave-pace = { $pace ->
    [slow] Leave the slow queue
   *[live] Leave the live queue
}
button-queue-too = Join the queue too

refuse-queue-full = The queue is full: it holds { $most }.
refuse-not-your-place = That button is for a place in the queue that you do not hold.
refuse-not-in-thread = The bot is not a member of this private thread. Mention it here once, and then try again.
refuse-queue-options = The queue takes only a pace and a language. For other choices, open a table of your own.
refuse-in-live-game = You are in a live game with other people. Finish or leave it first, or queue for a slow game.
refuse-seat-reserved = You are expected at a game night or in a live league, and nobody is seated in two live games at once.
refuse-private-thread = This thread is private, and a game's own thread would open in { $place }, where more people can see it. If they may, ask there.
