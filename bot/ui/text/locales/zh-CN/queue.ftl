## 排队

go-queue = 排队
opponents-queue = **排队**：等的人够了就自动开局。
option-start-queue = 在本服务器排队，等这么多人的一桌
option-name-queue = 排队
choice-any-size = 人数不限
choice-two-players = 2 人
choice-three-players = 3 人
choice-four-players = 4 人
choice-five-players = 5 人

queue-about = 选好想玩的牌桌，人够了就自动入座，并尽量安排等级分相近的对手。回合计时开启，手牌照常通过私信发给你。
queue-prompt = { $pace ->
    [slow] 排慢速局，分几天玩
   *[live] 排实时局，现在就玩
}
queue-size = { $size } 人
queue-wish = { $pace }，{ $size }
queue-quickest = 最快凑成一桌
queue-others = 其他在等的人
queue-nobody = 暂时没有。
queue-count = { $wish }：{ $count } 位
queue-place = ⏳ **{ $wish }**。凑成一桌时会提及你。排队将在{ $until }失效。
queue-asked = 🔔 **{ $wish }**。人齐了，你还在吗？
queue-waiting-for-others = 🔔 **{ $wish }**。人齐了，正在等其他人确认。如果有人不在，你的位置照旧保留。
queue-seated = ✅ 你的对局开始了：{ $where }
queue-left = ✅ 你已退出排队。
queue-check = { $size } 人实时局凑齐了，你还在吗？你的位子将在{ $until }失效。
queue-offer = { $mention } 还在等对手（{ $wish }），也可以改和 AI 玩。
queue-farewell-absent = { $mention } 你没有回应，已退出排队。
queue-farewell-stale = { $mention } 一直没凑成一桌，已退出排队。
queue-farewell-unseatable = { $mention } 你暂时不能在这里再入座，已退出排队。
queue-farewell-busy = { $mention } 你在另一场实时局里已有座位，已退出实时局排队。
button-here = 我在
button-queue-ai = 和 AI 玩
button-queue-wait = 继续等
button-queue-leave = 退出
button-queue-leave-pace = { $pace ->
    [slow] 退出慢速局排队
   *[live] 退出实时局排队
}
button-queue-too = 我也排队

refuse-queue-full = 排队已满，最多 { $most } 位。
refuse-not-your-place = 这个按钮对应的排队位置不是你的，或已经失效。
refuse-not-in-thread = 机器人不在这个私密子区里。请先在这里提及它一次，然后再试。
refuse-queue-options = 排队只能选节奏和语言。想用其他选项，请自己开一个房间。
refuse-in-live-game = 你正在和别人玩实时局。请先结束或离开那一局，或者改排慢速局。
refuse-seat-reserved = 已有游戏夜或实时联赛在等你入座，而一个人不能同时参加两场实时局。
refuse-private-thread = 这是私密子区，而对局的子区会开在 { $place }，更多人能看到。如果不介意，请到那里再试。
