## 安排遊戲夜

command-admin-night-name = 遊戲夜
command-admin-night = 安排一次或每週一次的遊戲夜，並在這個頻道公布
option-admin-night-when = 例如：週五晚上8點、每週六 20:00、12月30日 19:30
option-admin-night-zone = 以哪個時區為準：輸入城市或國家
option-admin-night-weekly = 是否每週重複
option-admin-night-size = 每桌最多幾人（預設 4 人）
option-name-when = 時間
option-name-zone = 時區
option-name-weekly = 每週
option-name-size = 每桌人數

draft-title = 安排遊戲夜
draft-about = 以上依你自己的時區顯示。
draft-moving = 以上依你自己的時區顯示。改了時間會重新公布，以後每週也照新時間。
draft-past = ⚠️ 這個時間已經過去了，請選晚一些的。
draft-local = { $city }當地時間為 **{ $day } { $time }**。
draft-places = 將在 { $channel } 公布，牌桌開在 { $parent }。
draft-which-zone = **以哪個時區為準？** 請選擇與你現在時間一致的一項。如果沒有，請在 `/fadao-admin night` 的「時區」選項裡輸入你的城市。
button-night-weekly = { $weekly ->
    [1] 每週：是
   *[0] 每週：否
}
button-night-size = 每桌：{ $size } 人
button-night-announce = 公布
button-night-save = 儲存
button-night-plan = 安排遊戲夜
button-night-change = 改期或修改
button-night-off = 取消活動
button-night-skip = 只取消這一週
button-night-end = 以後都不辦
button-night-keep = 保留
night-off-about = { $weekly ->
    [1] 這個遊戲夜每週都有。只取消 { $time } 這一次，還是以後都不辦了？已報名的人會收到通知。
   *[0] 要取消 { $time } 的遊戲夜嗎？已報名的人會收到通知。
}
night-saved = ✅ 已在頻道裡公布。
night-called-off = ✅ 已取消。
night-discontinued = ✅ 每週的遊戲夜已停辦，以後不再舉行。

## 遊戲夜

go-nights = 遊戲夜
opponents-nights = **遊戲夜**：報名參加主辦人訂好時間的聚會。
nights-none = { $manages ->
    [1] 還沒有安排。
   *[0] 還沒有安排。有「管理伺服器」權限的人可以安排。
}
nights-line = **{ $number }.** { $time }{ $weekly ->
    [1] ，每週
   *[0] {""}
} · { $count } 人報名
button-night = 第 { $number } 場
night-title = 遊戲夜
night-terms = { $weekly ->
    [1] 每週一次
   *[0] 僅此一次
} · 即時局，每桌最多 { $size } 人
night-how = 報名後，{ $time } 開始簽到時會提醒你。
night-how-to-check-in = 按了**我在**的人才會入座，沒報名也可以。手牌照常以私訊傳給你。
night-moved = 遊戲夜改期了。
night-check-in = 遊戲夜馬上開始。
night-here = 已簽到：{ $count }
night-signed-up = 已報名：{ $count }
night-more = …另有 { $count } 人
night-you-signed-up = ✅ 你已報名，開始簽到時會提醒你。
night-you-are-here = ✅ 到時會安排你入座。
night-you-left = ✅ 你已不在名單上。
button-night-join = 報名
button-night-leave = 來不了
night-ending-begun = 遊戲夜開始了，共 { $tables } 桌。你那一桌的討論串會提及你。來晚了？可以排隊。
night-ending-too-few = { $time } 的遊戲夜人數不夠，沒能開桌。
night-ending-missed = 抱歉，機器人當時不在線上，{ $time } 的遊戲夜已取消。
night-ending-called-off = { $time } 的遊戲夜已取消。
night-ending-discontinued = 每週的遊戲夜停辦了。{ $time } 及以後各週都不再舉行。
night-left-out = { $mentions } 你暫時不能在這裡再入座。
night-finish-first = ✅ 你已簽到。請在開始前結束或離開正在進行的即時局，否則不會安排你入座。
night-busy = 你還在另一場即時局裡，所以遊戲夜沒有安排你入座。那一局結束後可以排隊。
night-absent = 你沒有簽到，所以遊戲夜沒有安排你入座。現在還可以排隊。

refuse-night-past = { $time } 已經過去了。
refuse-night-far = 遊戲夜最多提前一年安排。
refuse-night-full = 這一場已滿，最多 { $most } 人。
refuse-night-over = 那一場遊戲夜已經開始或已取消。
refuse-too-many-nights = 每個伺服器最多同時安排 { $most } 場遊戲夜。請先取消一場。
