## Choosing and typing a time

draft-day = Day
draft-time = Time
draft-minutes = Minutes
draft-minutes-past = { $minutes ->
    [0] On the hour
   *[other] { $minutes } min past the hour
}
draft-zone = Time zone
zone-label = { $city } (now { $time })

refuse-unknown-time = “{ $typed }” is not a time that the bot can read. Try `Friday 8pm`, `tomorrow 20:00`, `30 Dec 19:30` or `in 2 hours`.
refuse-time-too-long = A time can have at most { $most } characters. Try `Friday 8pm` or `30 Dec 19:30`.
refuse-time-repeats = The only repeat is once a week, as in `every Friday 8pm`.
refuse-time-of-day = At what time of day? Add it, as in `Friday 8pm` or `30 Dec 19:30`.
refuse-time-which-day = On which day of the week? Add it, as in `next week Friday 8pm` or `every Friday 8pm`.
refuse-which-half = Is that `{ $morning }` or `{ $evening }`? Type one of them, or add am or pm.
refuse-which-day = Is that `{ $first }` or `{ $second }`? Type the one that you mean.
refuse-which-date = “{ $typed }” could be two dates. Name the month, as in `3 Feb`.
refuse-clocks-change = The clocks change that night, so that could be `{ $first }` or `{ $second }`. Type one of them, or choose another time.
refuse-which-zone = In which time zone? Add a city, as in `Friday 8pm London`.
refuse-unknown-zone = “{ $typed }” does not name one time zone. Pick from the suggestions, or type a large city nearby.
