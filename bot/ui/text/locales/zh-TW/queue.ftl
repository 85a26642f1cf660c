## 排隊

go-queue = 排隊
opponents-queue = **排隊**：等的人夠了就自動開局。
option-start-queue = 在本伺服器排隊，等這麼多人的一桌
option-name-queue = 排隊
choice-any-size = 人數不限
choice-two-players = 2 人
choice-three-players = 3 人
choice-four-players = 4 人
choice-five-players = 5 人

queue-about = 選好想玩的牌桌，人夠了就自動入座，並盡量安排等級分相近的對手。回合計時開啟，手牌照常以私訊傳給你。
queue-prompt = { $pace ->
    [slow] 排慢速局，分幾天玩
   *[live] 排即時局，現在就玩
}
queue-size = { $size } 人
queue-wish = { $pace }，{ $size }
queue-quickest = 最快湊成一桌
queue-others = 其他在等的人
queue-nobody = 目前沒有。
queue-count = { $wish }：{ $count } 位
queue-place = ⏳ **{ $wish }**。湊成一桌時會提及你。排隊將在{ $until }失效。
queue-asked = 🔔 **{ $wish }**。人齊了，你還在嗎？
queue-waiting-for-others = 🔔 **{ $wish }**。人齊了，正在等其他人確認。如果有人不在，你的位置照舊保留。
queue-seated = ✅ 你的牌局開始了：{ $where }
queue-left = ✅ 你已退出排隊。
queue-check = { $size } 人即時局湊齊了，你還在嗎？你的位子將在{ $until }失效。
queue-offer = { $mention } 還在等對手（{ $wish }），也可以改和 AI 玩。
queue-farewell-absent = { $mention } 你沒有回應，已退出排隊。
queue-farewell-stale = { $mention } 一直沒湊成一桌，已退出排隊。
queue-farewell-unseatable = { $mention } 你暫時不能在這裡再入座，已退出排隊。
queue-farewell-busy = { $mention } 你在另一場即時局裡已有座位，已退出即時局排隊。
button-here = 我在
button-queue-ai = 和 AI 玩
button-queue-wait = 繼續等
button-queue-leave = 退出
button-queue-leave-pace = { $pace ->
    [slow] 退出慢速局排隊
   *[live] 退出即時局排隊
}
button-queue-too = 我也排隊

refuse-queue-full = 排隊已滿，最多 { $most } 位。
refuse-not-your-place = 這個按鈕對應的排隊位置不是你的，或已經失效。
refuse-not-in-thread = 機器人不在這個私人討論串裡。請先在這裡提及它一次，然後再試。
refuse-queue-options = 排隊只能選節奏和語言。想用其他選項，請自己開一個房間。
refuse-in-live-game = 你正在和別人玩即時局。請先結束或離開那一局，或者改排慢速局。
refuse-seat-reserved = 已有遊戲夜或即時聯賽在等你入座，而一個人不能同時參加兩場即時局。
refuse-private-thread = 這是私人討論串，而牌局的討論串會開在 { $place }，更多人看得到。如果不介意，請到那裡再試。
