## The post

daily-post-yesterday = Yesterday
daily-post-today = Today
daily-post-nobody = Nobody here finished yesterday's deal.
daily-post-finished = { $count } finished in all.
daily-post-streak = { $days ->
    [0] 🔥 Reach today's goal to start this server's streak.
    [1] 🔥 **Server streak: 1 day.**
        -# It grows each day that someone here reaches the goal.
   *[other] 🔥 **Server streak: { $days } days.**
        -# It grows each day that someone here reaches the goal.
}
daily-post-terms = Everyone gets the same cards and one private try. It ends { $ends }.
daily-post-last-call = 💤 If nobody plays today, these posts pause. They come back once anyone here plays `/fadao daily`.
button-daily-post-play = Play
button-daily-post-table = Yesterday's table

## The organiser's page

go-daily-post = Daily post
daily-post-about = Once a day, the bot posts yesterday's table, the server's streak and today's goal, with a **Play** button. It pings nobody, and pauses after a week with no players.
daily-post-unset = **It is off.** Choose a channel and an hour, then turn it on.
daily-post-off = **It is off.** Turn it on, and the next post goes to { $channel } on { $when }.
daily-post-on = ✅ **It is on.** The next post goes to { $channel } on { $when }.
daily-post-silent = 💤 **It has paused,** because nobody played for a week. It comes back once anyone here plays `/fadao daily`, or if you resume it.
daily-post-channel = Choose a channel
daily-post-with-deal = With the new deal ({ $time })
daily-post-at = Post at { $time }
daily-post-hours-left = { $hours ->
    [0] That leaves less than an hour to play.
    [1] That leaves 1 hour to play.
   *[other] That leaves { $hours } hours to play.
}
button-daily-post-on = Turn on
button-daily-post-off = Turn off
button-daily-post-wake = Resume
refuse-daily-post-channel = Choose a text channel of this server that you can see.
refuse-daily-post-permissions = To post in { $channel }, the bot needs: { $permissions }.
