## Confirming, agreeing and looking back

league-will-be-announced = This is announced with your name, and kept in the league's history.
league-needs-agreement = You play in this league, so this happens only with the agreement of { $names }, or of an organiser who does not play. They are asked in the league's channel.
league-act-done = ✅ It is done, and announced.
league-proposed = ⏳ You have asked. Nothing changes until they agree.
league-proposal = { $by }, an organiser who plays in this league, asks:
league-proposal-awaits = This needs the agreement of { $names }, or of an organiser who does not play.
league-you-agreed = ✅ You agreed.
league-you-declined = You declined, so nothing changes.
league-agreed = { $names } agreed.
league-approved = { $other }, another organiser, agreed.
league-declined = { $other } said no to a request by { $by }, so nothing changed. It was:
league-result-before = Before: { $result }
league-result-after = After: { $result }
league-history-empty = No organiser has changed anything yet.
button-league-history = History
button-league-propose = Ask them
button-league-agree = Agree
button-league-decline = Decline

## Each act: its question, what follows from it, its entry in the history, and its button

league-ask-terms = Change the league's terms to these?
league-effect-terms = Those who signed up stay on the list.
league-done-terms = { $by } changed the terms:
button-league-do-terms = Change them

league-ask-schedule = Start on { $time }?
league-effect-schedule = { $live ->
    [0] The first round opens then by itself.
    *[other] Everyone is called to check in before then.
    }
league-done-schedule = { $by } set the start to { $time }.
button-league-do-schedule = Set the time

league-ask-move = Post this league in { $channel }?
league-effect-move = Everyone who sees that channel will see its players and standings.
league-done-move = { $by } moved the league to { $channel }.
button-league-do-move = Post it there

league-ask-start = Start the league now?
league-effect-start = { $live ->
    [0] The sign-up closes, and the first round's games open.
    *[other] Everyone is called to check in. It starts once they all have, or within 5 minutes with those who have.
    }
league-done-start = { $live ->
    [0] { $by } started the league.
    *[other] { $by } called for the league to start within 5 minutes.
    }
button-league-do-start = Start

league-ask-call-off = Call this league off?
league-effect-call-off = Everyone who signed up is told, and the list is deleted.
league-done-call-off = { $by } called the league off.
button-league-do-call-off = Call it off

league-ask-remove = Remove { $name }?
league-effect-remove = { $begun ->
    [0] They are taken off the list and told.
    *[other] They forfeit any game that they are in, which is then not rated. Their results stay, but they get no place and cannot return.
    }
league-done-remove = { $by } removed { $name } from the league.
button-league-do-remove = Remove them

league-ask-extend = Extend round { $round } until { $time }?
league-effect-extend = The games that are left get that much longer.
league-done-extend = { $by } extended round { $round } until { $time }.
button-league-do-extend = Extend it

league-ask-close-round = End round { $round } now?
league-effect-close-round = An AI finishes the games that are left, unrated, and nobody forfeits. A game in which someone has not yet moved is a draw.
league-done-close-round = { $by } ended round { $round } early. The games that were left are not rated.
button-league-do-close-round = End the round

league-ask-stop-game = Stop the game at table { $table } of round { $round }?
league-effect-stop-game = It is an unrated draw among those who have not forfeited.
league-done-stop-game = { $by } stopped the game at table { $table } of round { $round }.
button-league-do-stop-game = Stop the game

league-ask-correct = Correct the result at table { $table } of round { $round }?
league-effect-correct = Ratings, and pairings already made, stay as they are.
league-done-correct = { $by } corrected the result at table { $table } of round { $round }.
button-league-do-correct = Correct it

league-ask-add-round = Add round { $round }?
league-effect-add-round = { $live ->
    [0] The standings are no longer final, and the round opens at once.
    *[other] The standings are no longer final, and the round opens in 5 minutes.
    }
league-done-add-round = { $live ->
    [0] { $by } added round { $round }.
    *[other] { $by } added round { $round }, to open 5 minutes later.
    }
button-league-do-add-round = Add the round

league-ask-end = End this league for good?
league-effect-end = Games that are running are stopped as unrated draws, and the standings become final.
league-done-end = { $by } ended the league early.
button-league-do-end = End it

## Each absence: its entry in the history, and what its notice adds

league-absence-not-checked-in = The league started without { $names }, who did not check in.
league-advice-not-checked-in = You can follow it, and sign up for the next one.
league-absence-gone = { $names } left the server or cannot play here, and so left the league.
league-advice-gone = The league goes on without them.
league-absence-too-few = The league did not start, because fewer than two players were here.
league-advice-too-few = You are still signed up. An organiser can set a new start time.
league-absence-outage = The league did not start, because the bot was away at its start time.
league-advice-outage = You are still signed up. An organiser can set a new start time.
league-absence-busy = Round { $round } was kept waiting by another live game of { $names }.
league-advice-busy = Finish or leave that game within { $minutes } minutes, or you miss this round.
league-absence-no-show = { $names } did not show up for round { $round }, and got no points.
league-advice-no-show = You are withdrawn until you tap **I'm back**.
league-absence-last-no-show = { $names } did not show up for round { $round }, and got no points.
league-advice-last-no-show = That was the last round. Your earlier results count.
