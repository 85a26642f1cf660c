## The post

daily-post-yesterday = 昨天
daily-post-today = 今天
daily-post-nobody = 昨天的挑戰，這裡還沒有人打完。
daily-post-finished = 共 { $count } 人打完。
daily-post-streak = { $days ->
    [0] 🔥 今天過關，就能開啟本伺服器的連續紀錄。
   *[other] 🔥 **本伺服器已連續 { $days } 天過關**
        -# 每天有一人過關就能延續。
}
daily-post-terms = 人人牌面相同，各有一次機會，過程只有自己看得到。{ $ends }截止。
daily-post-last-call = 💤 如果今天還是沒人玩，播報就會暫停。只要有人在這裡玩 `/fadao daily`，就會恢復。
button-daily-post-play = 開始挑戰
button-daily-post-table = 昨日排名

## The organiser's page

go-daily-post = 每日播報
daily-post-about = 機器人每天貼一則訊息：昨日排名、本伺服器的連續天數、今天的目標，並附上**開始挑戰**按鈕。不會通知任何人；一週沒人玩就會暫停。
daily-post-unset = **未開啟**。請先選擇頻道和時間，再開啟。
daily-post-off = **未開啟**。開啟後，下一則會在 { $when } 貼到 { $channel }。
daily-post-on = ✅ **已開啟**。下一則會在 { $when } 貼到 { $channel }。
daily-post-silent = 💤 **已暫停**，因為一週沒有人玩。只要有人在這裡玩 `/fadao daily` 就會恢復，你也可以現在恢復。
daily-post-channel = 選擇頻道
daily-post-with-deal = 新挑戰一出就貼（{ $time }）
daily-post-at = 每天 { $time } 貼
daily-post-hours-left = { $hours ->
    [0] 那時離挑戰截止不到一小時。
   *[other] 那時離挑戰截止還有 { $hours } 小時。
}
button-daily-post-on = 開啟
button-daily-post-off = 關閉
button-daily-post-wake = 恢復
refuse-daily-post-channel = 請選擇本伺服器中你看得到的文字頻道。
refuse-daily-post-permissions = 要在 { $channel } 貼訊息，機器人還需要這些權限：{ $permissions }。
