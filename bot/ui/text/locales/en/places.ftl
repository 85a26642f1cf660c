## Who may play, and where

refuse-barred-from-play = This server's organisers have barred { $mention } from its games.
refuse-not-a-place = This server plays its games in { $places }.

## Threads

thread-first-post = A game of Fadao. Its board is the last message below.
where-thread-wanted = { $channel }{ $open ->
    [1] {" "}(its thread is on its way)
   *[0] {""}
}
where-no-thread = { $channel } is played in private panels. { $cause }
no-thread-no-permission = For a thread, the bot needs Create Public Threads (in a forum, Create Posts), Send Messages in Threads and Embed Links.
no-thread-no-parent = Its channel is gone, or cannot hold threads.
no-thread-too-many = This server has as many active threads as Discord allows.
no-thread-refused = Discord refused the thread, as an AutoMod rule or a forum's required tag can.
