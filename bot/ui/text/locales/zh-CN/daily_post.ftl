## The post

daily-post-yesterday = 昨天
daily-post-today = 今天
daily-post-nobody = 昨天的挑战，这里还没有人打完。
daily-post-finished = 共 { $count } 人打完。
daily-post-streak = { $days ->
    [0] 🔥 今天过关，就能开启本服务器的连续纪录。
   *[other] 🔥 **本服务器已连续 { $days } 天过关**
        -# 每天有一人过关就能延续。
}
daily-post-terms = 人人牌面相同，各有一次机会，过程只有自己可见。{ $ends }截止。
daily-post-last-call = 💤 如果今天还是没人玩，播报就会暂停。只要有人在这里玩 `/fadao daily`，就会恢复。
button-daily-post-play = 开始挑战
button-daily-post-table = 昨日排名

## The organiser's page

go-daily-post = 每日播报
daily-post-about = 机器人每天发一条消息：昨日排名、本服务器的连续天数、今天的目标，并附上**开始挑战**按钮。不会提醒任何人；一周没人玩就会暂停。
daily-post-unset = **未开启**。请先选择频道和时间，再开启。
daily-post-off = **未开启**。开启后，下一条会在 { $when } 发到 { $channel }。
daily-post-on = ✅ **已开启**。下一条会在 { $when } 发到 { $channel }。
daily-post-silent = 💤 **已暂停**，因为一周没有人玩。只要有人在这里玩 `/fadao daily` 就会恢复，你也可以现在恢复。
daily-post-channel = 选择频道
daily-post-with-deal = 新挑战一出就发（{ $time }）
daily-post-at = 每天 { $time } 发
daily-post-hours-left = { $hours ->
    [0] 那时离挑战截止不到一小时。
   *[other] 那时离挑战截止还有 { $hours } 小时。
}
button-daily-post-on = 开启
button-daily-post-off = 关闭
button-daily-post-wake = 恢复
refuse-daily-post-channel = 请选择本服务器中你能看到的文字频道。
refuse-daily-post-permissions = 要在 { $channel } 发消息，机器人还需要这些权限：{ $permissions }。
