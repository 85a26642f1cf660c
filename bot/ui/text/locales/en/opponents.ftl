## Finding opponents

go-opponents = Find opponents
opponents-invite = To invite people, tap **Play now** and then **Invite**.
open-tables = Open tables
open-tables-none = None that you can join. Open one, and it is listed here.
open-table = { $where } · { $host } · { $taken }/{ $most } · { $pace ->
    [slow] slow
   *[live] live
}
button-join-in = Join #{ $channel }
button-join-host = Join { $name }
joined-in = You have joined the table in { $where }. Its host starts the game.
refuse-opponents-in-dm = Opponents are found in a server. Open `/fadao home` there.
