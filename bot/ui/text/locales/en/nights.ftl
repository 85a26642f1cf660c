## Planning a game night

command-admin-night-name = night
command-admin-night = Plan a game night, once or weekly, to be announced in this channel
option-admin-night-when = Such as: Friday 8pm, every Saturday 20:00, 30 Dec 19:30
option-admin-night-zone = The time zone that you mean: type a city or a country
option-admin-night-weekly = Whether it comes again every week
option-admin-night-size = The most players at a table (4 if left out)
option-name-when = when
option-name-zone = zone
option-name-weekly = weekly
option-name-size = size

draft-title = Plan a game night
draft-about = The time above is your own. Nothing is posted until you tap **Announce**.
draft-moving = The time above is your own. A new time is announced again, and holds for later weeks too.
draft-past = ⚠️ That time is past. Choose a later one.
draft-local = Clocks in { $city } will show **{ $day }, { $time }**.
draft-places = It will be announced in { $channel }, and its tables open in { $parent }.
draft-which-zone = **Which time zone do you mean?** Choose the one that shows your time now. If it is not listed, type your city in the `zone` option of `/fadao-admin night`.
button-night-weekly = { $weekly ->
    [1] Weekly: yes
   *[0] Weekly: no
}
button-night-size = Table size: { $size }
button-night-announce = Announce
button-night-save = Save
button-night-plan = Plan a night
button-night-change = Move or change
button-night-off = Call off
button-night-skip = Call off this date
button-night-end = End for good
button-night-keep = Keep it
night-off-about = { $weekly ->
    [1] This night comes every week. Call off only the one of { $time }, or end the weekly night for good? Those who signed up are told.
   *[0] Call off the night of { $time }? Those who signed up are told.
}
night-saved = ✅ It is announced in its channel.
night-called-off = ✅ Called off.
night-discontinued = ✅ The weekly night has ended for good.

## A game night

go-nights = Game nights
opponents-nights = **Game nights:** sign up for an evening that the organisers have set.
nights-none = { $manages ->
    [1] None is planned.
   *[0] None is planned. Someone with Manage Server can plan one.
}
nights-line = **{ $number }.** { $time }{ $weekly ->
    [1] , weekly
   *[0] {""}
} · { $count } coming
button-night = Night { $number }
night-title = Game night
night-terms = { $weekly ->
    [1] Every week
   *[0] Once
} · up to { $size } a table
night-how = Those who sign up are called at { $time } to check in.
night-how-to-check-in = Only those who tap **I'm here** are seated, signed up or not. Your hand comes by DM as in any game.
night-moved = Game night has moved.
night-check-in = Game night is about to begin.
night-here = Here: { $count }
night-signed-up = Signed up: { $count }
night-more = …and { $count } more
night-you-signed-up = ✅ You are signed up, and will be called to check in.
night-you-are-here = ✅ You will be seated.
night-you-left = ✅ You are not on the list.
button-night-join = Sign up
button-night-leave = Can't come
night-ending-begun = Game night has begun at { $tables ->
    [one] one table
   *[other] { $tables } tables
}. You are mentioned in your table's thread. Came late? Join the queue.
night-ending-too-few = Too few came to the game night of { $time } to make a table.
night-ending-missed = The game night of { $time } is called off: the bot was offline. Sorry.
night-ending-called-off = The game night of { $time } is called off.
night-ending-discontinued = The weekly game night has ended for good. There will be none on { $time }, or in the weeks after.
night-left-out = { $mentions } You cannot take another seat here just now.
night-finish-first = ✅ You are checked in. Finish or leave your live game before the start, or you will not be seated.
night-busy = You are in another live game, so you have no seat at game night. Join the queue when that game is over.
night-absent = You did not check in, so game night has begun without you. You can still join the queue.

refuse-night-past = { $time } is already past.
refuse-night-far = A game night can be at most a year ahead.
refuse-night-full = This night is full: it takes { $most }.
refuse-night-over = That game night has begun or was called off.
refuse-too-many-nights = A server can have { $most } game nights planned. Call one off first.
