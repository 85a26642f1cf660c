## Resigning

command-seat-resign-name = resign
command-seat-resign = Give up this game and take last place
button-resign = Resign
resign-confirm = Resign this game? ({ $where }) You cannot come back.
resign-last-place = { $rated ->
    [1] You take **last place**, and it is rated.
   *[0] You take **last place**.
}
resign-unrated = Your rating is not at stake.
resign-sure-winner = { $rated ->
    [0] Your rivals have forfeited, so your win stands.
   *[1] Your rivals have forfeited, so your win for the rating stands.
}
resign-ends-game = The game ends at once.
resign-ai-plays-on = An AI plays on in your seat.
refuse-resigned = You have resigned this game.

## Being away

away-resigned = 🏳️ You have resigned. An AI plays on in your seat.
away-before-first-move = You made no move, so the game is not rated for you if you stay away. If you return after more than { $most } turns of the AI, you take last place.
away-turns-left = { $rated ->
    [0] Staying away is last place. To keep your chance, return before the AI has played more than { $most } turns. So far: { $played }.
   *[1] This game is rated, and staying away is last place. To keep your chance, return before the AI has played more than { $most } turns. So far: { $played }.
}
away-forfeited = You were away too long, so you take last place for the rating. You can still play on.

## Forfeits

forfeit-resigned = 🏳️ { $name } resigned.
forfeit-stood-in = 🏳️ { $name } forfeited: an AI played more than { $most } of their turns.
forfeit-left = 🏳️ { $name } left the game.
forfeit-absent = 🏳️ { $name } did not move in time.
forfeit-seat-given-up = 🏳️ Whoever began in seat { $number } left the game.
forfeit-sure-winner = { $rated ->
    [0] { $name } wins, and may play on or end the game.
   *[1] { $name } wins for the rating, and may play on or end the game.
}
ending-forfeit = The game ended by forfeit.
result-rating-winner = 🏆 For the rating, **{ $name }** wins.
verdict-not-played = Not rated: fewer than two people made a move.
progress-level = The game ended level at the top.
progress-pulled-ahead = { $name } broke the tie in round { $round } and stayed ahead.
stats-departed = Rating **{ $rating }**. Out of the ranks while not in this server.

## Stopping

stop-needs-consent = Past its second round, the rated game in { $where } stops only if everyone agrees. You can ask them, or resign.
stop-ask-others = You can stop the game in { $where } only if everyone agrees. You can ask them, or resign.
stop-with-forfeit = { $rated ->
    [0] End the game in { $where } now? **{ $name }** wins, since the others have forfeited.
   *[1] End the game in { $where } now? **{ $name }** wins for the rating, since the others have forfeited.
}
stop-asked = 🛑 { $name } asks to stop the game. Yet to agree: { $others }.
button-ask-to-stop = Ask to stop
button-end-game = End the game
button-agree-to-stop = Agree to stop
button-play-on = Play on
closed-by = { $begun ->
    [1] This game was stopped by { $by }.
   *[0] This lobby was closed by { $by }.
}
closed-by-consent = This game was stopped, as all its players agreed.
closed-deserted = This game was closed because its players left.
refuse-no-say = Only this game's players can answer that.
refuse-deserted-rated = This rated game waits for its players to return. You can take your seat back, or use `/fadao seat resign`; otherwise it ends by itself.
refuse-claimant-busy = They are already in { $most } games, which is the limit.
refuse-several-seats = “{ $name }” could mean more than one seat. Which?

## The lobby's host and guests

lobby-remove = Remove { $name }
lobby-host-called = ⏰ { $name }, a guest would like to start. Tap **Start** or **Not yet** within { $pace ->
    [slow] a day
   *[live] 90 seconds
}, or they become the host.
lobby-host-sought = ⏰ { $name }, someone is waiting for this channel. Tap **Start** or **Not yet** within { $pace ->
    [slow] a day
   *[live] 90 seconds
}, or the lobby closes.
lobby-call-sent = The host has been called, and has { $pace ->
    [slow] a day
   *[live] 90 seconds
} to answer.
lobby-new-host = { $name } is now the host, and can tap **Start**.
lobby-new-terms = 📝 The host has changed the terms above. If they do not suit you, tap **Leave**.
lobby-terms-shown = Your guests have been shown the new terms. Tap **Start** when they are ready.
button-not-yet = Not yet
refuse-barred = You were removed from this lobby, so you cannot join it again.
refuse-remove-host-only = Only the host or a moderator (Manage Messages) can remove a seat.
refuse-remove-self = That is your own seat. **Leave** gives it up.
refuse-remove-whom = In a lobby, name the player to remove.
refuse-lobby-not-yours = Only the host or a moderator (Manage Messages) can close a lobby. If the host is away, **Start** calls them.

## A server's language

settings-server-language = Server's language: { $language }
settings-hosts-language = Automatic

## Rulings

verdict-organiser = Not rated: an organiser's decision affected this game.
verdict-paused = Not rated: the pause that was agreed took time from the round.
refuse-own-league = You play in this league, so you have only a player's powers at its tables. Ask a moderator or an organiser who does not play in it.
ruling-by = { $authority ->
    [moderator] { $name } (moderator)
    [organiser] { $name } (organiser)
   *[player] { $name }
}
ruling-by-unknown = { $authority ->
    [moderator] a moderator
    [organiser] an organiser
   *[player] another player
}
ruling-skipped = ⏭️ { $name }'s turn was skipped by { $by }.
ruling-clock-skipped = ⏱️ { $name } ran out of time, so their turn was skipped.
ruling-replaced = 🤖 { $name }'s seat was handed to an AI by { $by }.
ruling-clock-replaced = 🤖 { $name } ran out of time twice in a row, so an AI took their seat.
forfeit-removed = 🏳️ { $name } was removed from the league by { $by }.
forfeit-no-show = 🏳️ { $name } did not show up.
forfeit-withdrew = 🏳️ { $name } left the league.
forfeit-slowest = 🏳️ { $name } took the most time, and so comes last.
forfeit-not-back = 🏳️ { $name } did not come back after an AI took their seat.
refuse-barred-guest = Player { $number } in the list has been barred from this server's games. Remove them in **Table settings**, then start.
