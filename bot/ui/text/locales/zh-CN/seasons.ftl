## Seasons

command-admin-season-name = 赛季
command-admin-season = 让排行榜重新开始：立即或定期
go-season = 赛季
season-title = 第 { $number } 赛季
season-since = 自 { $began } 起
season-until = 至 { $ends }
season-between = { $began } 至 { $ends }
season-about = 新赛季开始时，所有等级分重新计算，旧排行榜仍可查看。对局计入它结束时所在的赛季。定期赛季在当月 1 日 00:00（UTC）更替。
season-length-prompt = 每个赛季多长
season-length = { $months ->
    [0] 不定期
    [1] 每月一个赛季
    [12] 每年一个赛季
    *[other] 每 { $months } 个月一个赛季
    }
button-end-season = 立即结束本赛季
season-end-about = 现在结束吗？本赛季的排行榜将定格，所有人重新开始。此操作无法撤销。
season-ended = ✅ 第 { $number } 赛季已结束。
leaderboard-season = 第 { $number } 赛季排行榜
stats-seasons = 往届赛季
refuse-season-over = 第 { $number } 赛季已经结束了。
refuse-season-empty = 本赛季还没有人上榜，无需重新开始。

## The record between two players

option-stats-against = 查看与这位玩家的交手记录（默认是你）
option-name-against = 对手
stats-against = 与 { $rival } 交手
stats-record = 名次领先：{ $name } **{ $ahead }** 局，{ $rival } **{ $behind }** 局
stats-level = 并列 { $games } 局
stats-never-met = 还没有一起打完的对局。
