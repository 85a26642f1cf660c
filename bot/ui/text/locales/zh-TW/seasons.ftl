## Seasons

command-admin-season-name = 賽季
command-admin-season = 讓排行榜重新開始：立即或定期
go-season = 賽季
season-title = 第 { $number } 賽季
season-since = 自 { $began } 起
season-until = 至 { $ends }
season-between = { $began } 至 { $ends }
season-about = 新賽季開始時，所有等級分重新計算，舊排行榜仍可查看。牌局計入它結束時所在的賽季。定期賽季在當月 1 日 00:00（UTC）更替。
season-length-prompt = 每個賽季多長
season-length = { $months ->
    [0] 不定期
    [1] 每月一個賽季
    [12] 每年一個賽季
    *[other] 每 { $months } 個月一個賽季
    }
button-end-season = 立即結束本賽季
season-end-about = 現在結束嗎？本賽季的排行榜將定格，所有人重新開始。這個動作無法復原。
season-ended = ✅ 第 { $number } 賽季已結束。
leaderboard-season = 第 { $number } 賽季排行榜
stats-seasons = 歷屆賽季
refuse-season-over = 第 { $number } 賽季已經結束了。
refuse-season-empty = 本賽季還沒有人上榜，不必重新開始。

## The record between two players

option-stats-against = 查看與這位玩家的交手紀錄（預設是你）
option-name-against = 對手
stats-against = 與 { $rival } 交手
stats-record = 名次領先：{ $name } **{ $ahead }** 局，{ $rival } **{ $behind }** 局
stats-level = 同名次 { $games } 局
stats-never-met = 還沒有一起打完的牌局。
