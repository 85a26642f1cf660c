## Resigning

command-seat-resign-name = 認輸
command-seat-resign = 認輸，算最後一名
button-resign = 認輸
resign-confirm = 要在這一局（{ $where }）認輸嗎？認輸後就不能再回來。
resign-last-place = { $rated ->
    [1] 你會是**最後一名**，並計入等級分。
   *[0] 你會是**最後一名**。
}
resign-unrated = 你的等級分不受影響。
resign-sure-winner = { $rated ->
    [0] 對手都已棄權，你的勝利不變。
   *[1] 對手都已棄權，你在等級分上的勝利不變。
}
resign-ends-game = 牌局會立刻結束。
resign-ai-plays-on = 你的座位由 AI 繼續。
refuse-resigned = 你已經認輸了。

## Being away

away-resigned = 🏳️ 你已認輸，座位由 AI 繼續。
away-before-first-move = 你還沒有行動過，不回來就不計你的等級分。若代打超過 { $most } 個回合後才回來，則算最後一名。
away-turns-left = { $rated ->
    [0] 不回來就算最後一名。代打不超過 { $most } 個回合才有機會獲勝，目前已代打 { $played } 個。
   *[1] 本局計等級分，不回來就算最後一名。代打不超過 { $most } 個回合才有機會獲勝，目前已代打 { $played } 個。
}
away-forfeited = 你離開太久，等級分上算最後一名，但仍可以回來繼續玩。

## Forfeits

forfeit-resigned = 🏳️ { $name } 認輸了。
forfeit-stood-in = 🏳️ { $name } 由 AI 代打超過 { $most } 個回合，視為棄權。
forfeit-left = 🏳️ { $name } 中途離開了。
forfeit-absent = 🏳️ { $name } 逾時沒有行動。
forfeit-seat-given-up = 🏳️ { $number } 號座位原本的玩家中途離開了。
forfeit-sure-winner = { $rated ->
    [0] { $name } 獲勝，可以繼續玩，也可以結束牌局。
   *[1] { $name } 在等級分上獲勝，可以繼續玩，也可以結束牌局。
}
ending-forfeit = 有人棄權，牌局提前結束。
result-rating-winner = 🏆 等級分上由 **{ $name }** 獲勝。
verdict-not-played = 不計等級分：行動過的真人玩家不到兩位。
progress-level = 最高分打成了平手。
progress-pulled-ahead = { $name } 在第 { $round } 輪打破平手，並領先到最後。
stats-departed = 等級分 **{ $rating }**。已離開本伺服器，暫不排名。

## Stopping

stop-needs-consent = 這一局（{ $where }）計等級分且已過第二輪，所有人同意才能中止。你可以徵求大家同意，或是認輸。
stop-ask-others = 所有人同意，你才能中止這一局（{ $where }）。你可以徵求大家同意，或是認輸。
stop-with-forfeit = { $rated ->
    [0] 現在結束這一局（{ $where }）嗎？其他人都已棄權，由 **{ $name }** 獲勝。
   *[1] 現在結束這一局（{ $where }）嗎？其他人都已棄權，等級分上由 **{ $name }** 獲勝。
}
stop-asked = 🛑 { $name } 提議中止牌局，還需要同意的：{ $others }。
button-ask-to-stop = 提議中止
button-end-game = 結束牌局
button-agree-to-stop = 同意中止
button-play-on = 繼續玩
closed-by = { $begun ->
    [1] { $by } 中止了本局。
   *[0] { $by } 關閉了房間。
}
closed-by-consent = 所有玩家一致同意，本局已中止。
closed-deserted = 玩家都已離開，本局已關閉。
refuse-no-say = 只有本局的玩家可以表決。
refuse-deserted-rated = 這一局計等級分，正在等玩家回來。你可以取消代打，或用 `/fadao seat resign` 認輸，否則它會自動結束。
refuse-claimant-busy = 對方已參加 { $most } 局，達到上限了。
refuse-several-seats = 「{ $name }」對應不只一個座位，你指的是哪一個？

## The lobby's host and guests

lobby-remove = 移除：{ $name }
lobby-host-called = ⏰ { $name }，有玩家想開始了。請在 { $pace ->
    [slow] 1 天
   *[live] 90 秒
}內按 **開始** 或 **再等等**，否則房主會轉給對方。
lobby-host-sought = ⏰ { $name }，有人在等這個頻道。請在 { $pace ->
    [slow] 1 天
   *[live] 90 秒
}內按 **開始** 或 **再等等**，否則房間會關閉。
lobby-call-sent = 已呼叫房主，對方有 { $pace ->
    [slow] 1 天
   *[live] 90 秒
}的時間回應。
lobby-new-host = { $name } 現在是房主，可以按 **開始** 了。
lobby-new-terms = 📝 房主更動了上面的設定。不合適的話，可以按 **離開**。
lobby-terms-shown = 新的設定已通知其他玩家。大家準備好後，請按 **開始**。
button-not-yet = 再等等
refuse-barred = 你已被移出這個房間，不能再加入。
refuse-remove-host-only = 只有房主或管理員（有「管理訊息」權限）可以移除座位。
refuse-remove-self = 這是你自己的座位，想退出請按 **離開**。
refuse-remove-whom = 在房間裡，請指定要移除的玩家。
refuse-lobby-not-yours = 只有房主或管理員（有「管理訊息」權限）可以關閉房間。房主不在的話，按 **開始** 可以呼叫對方。

## A server's language

settings-server-language = 本伺服器的牌桌語言：{ $language }
settings-hosts-language = 自動

## Rulings

verdict-organiser = 不計等級分：主辦人的決定影響了本局。
verdict-paused = 不計等級分：大家同意的暫停佔用了本輪的時間。
refuse-own-league = 你是這個聯賽的參賽者，在它的牌局裡只有一般玩家的權限。請找沒有參賽的管理員或主辦人處理。
ruling-by = { $authority ->
    [moderator] 管理員 { $name }
    [organiser] 主辦人 { $name }
   *[player] { $name }
}
ruling-by-unknown = { $authority ->
    [moderator] 一位管理員
    [organiser] 一位主辦人
   *[player] 另一位玩家
}
ruling-skipped = ⏭️ { $by } 跳過了 { $name } 的回合。
ruling-clock-skipped = ⏱️ { $name } 逾時，回合被跳過。
ruling-replaced = 🤖 { $by } 把 { $name } 的座位交給 AI 代打。
ruling-clock-replaced = 🤖 { $name } 連續兩次逾時，座位已交給 AI 代打。
forfeit-removed = 🏳️ { $by } 把 { $name } 移出了聯賽。
forfeit-no-show = 🏳️ { $name } 沒有到場。
forfeit-withdrew = 🏳️ { $name } 退出了聯賽。
forfeit-slowest = 🏳️ { $name } 用時最多，算最後一名。
forfeit-not-back = 🏳️ { $name } 由 AI 代打後沒有回來。
refuse-barred-guest = 名單上的第 { $number } 位玩家已被禁止參加本伺服器的牌局。請先在**房間設定**裡移除對方，再開始。
