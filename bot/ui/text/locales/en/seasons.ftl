## Seasons

command-admin-season-name = season
command-admin-season = Start the leaderboard afresh, now or on a schedule
go-season = Season
season-title = Season { $number }
season-since = Since { $began }
season-until = Until { $ends }
season-between = From { $began } to { $ends }
season-about = A new season starts every rating afresh, and the old leaderboard stays readable. A game counts in the season in which it ends. On a schedule, seasons change on the first of the month, at 00:00 UTC.
season-length-prompt = How long a season lasts
season-length = { $months ->
    [0] No schedule
    [1] A new season every month
    [12] A new season every year
    *[other] A new season every { $months } months
    }
button-end-season = End this season now
season-end-about = End it now? Its leaderboard is frozen, and everyone starts afresh. This cannot be undone.
season-ended = ✅ Season { $number } is over.
leaderboard-season = Leaderboard of season { $number }
stats-seasons = Earlier seasons
refuse-season-over = Season { $number } is already over.
refuse-season-empty = Nobody has been rated in this season, so it is fresh already.

## The record between two players

option-stats-against = Show their record against this player (by default you)
option-name-against = against
stats-against = Against { $rival }
stats-record = Finished ahead: { $name } **{ $ahead }**, { $rival } **{ $behind }**
stats-level = Level: { $games }
stats-never-met = No finished game together yet.
