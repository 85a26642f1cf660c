## The turn clock

clock-runs-out = ⏱️ Your turn ends { $when }.
board-timed-turn = { $mention }, your turn ends { $when }.
clock-warning = ⏰ Your turn runs out { $when }, and { $again ->
    [1] an AI then takes your seat.
   *[0] is then skipped.
}
refuse-clock-decides = This game has a turn clock, which skips a late turn by itself.
rest-return = ⏳ The table waits for { $name }, since the AI's next move could lose them the game. The AI plays on { $when }.
call-to-seat = { $mention }, an AI is playing for you. Tap **Take my seat back** to play on.

## Pausing

command-seat-pause-name = pause
command-seat-pause = Ask the table to pause the game
button-pause = Ask to pause
button-agree-to-pause = Agree to pause
button-resume = Resume
pause-asked = ⏸️ { $name } asks to pause for up to { $pace ->
    [slow] 7 days
   *[live] 15 minutes
}. Yet to agree: { $others }.
rest-paused = ⏸️ Paused. Play resumes { $when }, or when a player taps **Resume**.
rest-break = ⏸️ The agreed pause still holds for { $name }. Their time runs again when they are back, or { $when }.
call-from-pause = { $mention }, play has resumed and it is your turn. Move, or tap **I am back**, when you are ready.
refuse-paused = The game is paused. Any player can resume it.
refuse-still-paused = The active player agreed to a pause, and keeps its time until they are back.
refuse-pause-alone = Nobody is waiting for you, so this game needs no pause.
refuse-pauses-used = This game has had its { $most } pauses.

## Time away

command-seat-away-name = away
command-seat-away = Have your slow games wait for you for some days
option-seat-away-days = For how many days; 0 says that you are back
option-name-days = days
button-away = I am away…
button-days = { $days ->
    [1] Away 1 day
   *[other] Away { $days } days
}
button-i-am-back = I am back
time-off-title = Time away
time-off-about = Your slow games wait for you, with no nudge or skip, for up to { $most } days in each game. A move ends it in that game. A league's deadline does not wait.
time-off-until = { $where } · 🌙 away until { $when }
time-off-left = { $where } · days left: { $days }
rest-away = 🌙 { $name } is away. Their turn goes on { $when } at the latest.
refuse-player-away = The active player is away, and the table waits for them.
refuse-no-slow-game = You play in no slow game. In a live one, `/fadao seat pause` asks for a break.
