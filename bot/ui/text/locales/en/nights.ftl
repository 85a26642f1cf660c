## Planning a game night

command-admin-night-name = night
command-admin-night = Plan a game night, once or weekly, to be announced in this channel
option-admin-night-when = Such as: Friday 8pm, tomorrow 20:00, 30 Dec 19:30
option-admin-night-zone = The time zone that you mean: type a city
option-admin-night-weekly = Whether it comes again every week
option-admin-night-size = The most players at a table (4 if left out)
option-name-when = when
option-name-zone = zone
option-name-weekly = weekly
option-name-size = size

draft-title = Plan a game night
draft-about = That is in your own time. It will be announced in this channel.
draft-moving = That is in your own time. A new time is announced again, and holds for later weeks too.
draft-day = Day
draft-time = Time
draft-zone = Time zone
zone-label = { $city } (now { $time })
button-night-weekly = { $weekly ->
    [1] Only once
   *[0] Repeat weekly
}
button-night-size = Table size
button-night-announce = Announce
button-night-save = Save
button-night-plan = Plan a night
button-night-change = Move or change
button-night-off = Call off
button-night-skip = Call off this week's
button-night-end = End for good
button-night-keep = Keep it
night-off-about = Call off the night of { $time }? Those who signed up are told.
night-saved = ✅ It is announced in its channel.
night-called-off = ✅ Called off.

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
night-left-out = { $mentions } You cannot take another seat here just now.
night-finish-first = ✅ You are checked in. Finish or leave your live game before the start, or you will not be seated.
night-busy = You are in another live game, so you have no seat at game night. Join the queue when that game is over.
night-absent = You did not check in, so game night has begun without you. You can still join the queue.

refuse-unknown-time = “{ $typed }” is not a time that the bot can read. Try `Friday 8pm`, `tomorrow 20:00` or `30 Dec 19:30`, with the zone in its own option.
refuse-which-half = Is that `{ $morning }` or `{ $evening }`? Type one of them, or add am or pm.
refuse-which-date = “{ $typed }” could be two dates. Name the month, as in `3 Feb`.
refuse-unknown-zone = “{ $typed }” does not name one time zone. Type a large city nearby, and pick from the suggestions.
refuse-night-past = { $time } is already past.
refuse-night-far = A game night can be at most a year ahead.
refuse-night-full = This night is full: it takes { $most }.
refuse-night-over = That game night has begun or was called off.
refuse-too-many-nights = A server can have { $most } game nights planned. Call one off first.
