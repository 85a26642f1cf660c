game-title = 鬼戲·法駕道引

## Seats and games

seat-ai = { $level } AI { $number }
seat-stand-in = { $name }（AI 代打）
seat-anonymous = 玩家 { $number }
where-tutorial = 教學
where-daily = 每日挑戰
where-lost = 這是 #{ $channel } 的牌局。原頻道已不存在，改在這裡繼續。

## The lobby

lobby-invitation = 百鬼夜行，四大鬼王坐鎮其後。換法器、驅鬼怪，看誰的道行最高！
lobby-seats = 玩家（{ $taken }/{ $most }）
lobby-host = 👤 { $name }（房主）
lobby-options = 本局設定
lobby-pace-live = 即時局：90 秒沒行動會提醒
lobby-pace-slow = 慢速局：玩上好幾天也沒關係
lobby-cards = 自訂卡牌：{ $name }
lobby-rated = 📈 計入等級分
lobby-seat-bonus = 後手玩家開局有補償分（自訂規則）
lobby-footer = 加入後，手牌會私訊傳給你。人到齊後由房主按「開始」。
lobby-edit-ai = 調整或移除座位…
lobby-set-level = { $name } → { $level }
order-is-random = 行動順序：隨機。自選…
order-is-chosen = 行動順序：如上。調整…
order-move = { $place ->
    [1] { $name } 先手
   *[other] { $name } 排第 { $place }
}
order-at-random = 改回隨機順序
lobby-opened = 房間開好了。
joined = 你已加入。
left = 你已離開房間。
button-join = 加入
button-leave = 離開
button-add-ai = 新增 AI
button-start = 開始
button-hints = { $on ->
    [1] 提示：開
   *[0] 提示：關
}
button-seat-bonus = { $on ->
    [1] 後手補償：開
   *[0] 後手補償：關
}

## The board

board-your-turn = { $mention }，輪到你了。
board-nudge = ⏰ { $mention }，大家在等你。其他玩家現在可以跳過你的回合，或請 AI 代打。
board-also-called = { $mentions }：也請看一下。
board-ai-thinking = { $name } 思考中…
board-deserted = 玩家都離開了。原玩家可以用 `/fadao join` 繼續這一局，否則它會自動關閉。
board-title = 第 { $round } 輪
board-before = 最新戰況
board-stacks = 鬼王區（🎯 目前的目標）
board-market = 公共牌區
board-heroes = 英雄區
board-scores = 分數
board-cards-left = 公共牌庫還剩 { $count } 張
board-began = 遊戲開始，行動順序：{ $order }
board-moved = 牌桌已移到下方。
board-reposted = 牌桌已重新貼到頻道最下方。
board-claim = 🙋 { $name } 想接手 { $seat } 的座位，需要過半數玩家同意。
board-choosing = { $name } 正在私下選牌。
stack-cleared = 已清空
stack-beneath = { $ghosts ->
    [0] 👑 { $king }
   *[other] +{ $ghosts }👻 👑 { $king }
}
stack-beneath-fallen = { $ghosts ->
    [0] 本區鬼王已驅散
   *[other] 底下還有 { $ghosts } 隻小鬼，鬼王已驅散
}
hero-face-down = 💤 { $name }（已翻面）
last-round = ⏳ **最後一輪**！{ $cause }{ $name } 的回合過後，遊戲結束。
alt-board = 牌桌。公共牌區：{ $market }。各鬼王區最上方的牌：{ $stacks }。分數：{ $scores }。
button-hand = 手牌
button-end-turn = 結束回合
button-undo = 復原
button-look = 查看
button-hint = 提示
button-skip = 跳過其回合
button-replace = 請 AI 代打
button-allow = 同意
button-refuse = 拒絕
button-cancel = 取消
button-back = 返回

## The private panel

panel-your-turn = **輪到你了** · { $where }
panel-waiting = 還沒輪到你 · { $where }
panel-reminder = ⏰ 大家在等你。
panel-overdue = ⏰ 已經提醒過 { $name } 了。你可以跳過對方的回合，或讓 AI 代打。
panel-hand = 你的手牌
panel-nothing-affordable = 已經沒有付得起的行動了。按 **結束回合** 抽五張新牌。
panel-pay-another-way = 改付…
panel-effect-skipped = 輪到 { $card } 的效果時還沒有牌可選，已略過。
panel-confirm-end = ❓ 你還可以：{ $moves }。剩下的手牌會被棄掉，確定結束回合嗎？
panel-ai-stands-in = 你的座位目前由 AI 代打。
move-buy = 換取{ $name }
move-exorcise = 驅散{ $name }{ $stack }
move-hero = 請出{ $name }
move-paid-with = { $move }（支付：{ $payment }）
button-end-anyway = 確定結束
button-keep-playing = 繼續行動
button-take-back = 取消代打
payment-choose = ❓ 點一種支付方案，或者自己選牌。
payment-own = 自己選牌，湊滿 🔥{ $need }…
payment-for-which = ❓ 哪個行動要換一種支付方式？
payment-number = 方案 { $number }

## Questions

question-swap = ❓ **公共牌區還是滿的**，要把 { $count } 張放回牌庫底。
question-trim = ❓ **公共牌區超過五張了**，要把 { $count } 張放回牌庫底。
question-replenish = ❓ **擁有的牌不到五張**。從公共牌區免費拿 { $count } 張，接著回合結束。
question-gain = ❓ { $source }：可以從公共牌區的這些牌裡免費拿一張。
question-recall = ❓ { $source }：從棄牌區拿回最多 { $count } 張牌，加入手牌。
question-banish = ❓ { $source }：從手牌或棄牌區移除至多 { $count } 張牌。移除的牌離開遊戲，好牌就能更快輪到。
question-redraw = ❓ { $source }：棄最多 { $count } 張手牌，棄幾張就抽幾張。
question-discard = ❓ { $source }：棄 { $count } 張手牌。
picker-swap = 或自選 { $count } 張換掉…
picker-trim = 或自選 { $count } 張放回…
picker-replenish = 選 { $count } 張免費拿走…
picker-gain = 選 { $count } 張免費拿走…
picker-recall = 最多選 { $count } 張拿回…
picker-banish = 最多選 { $count } 張移除…
picker-redraw = 最多選 { $count } 張重抽…
picker-discard = 選 { $count } 張棄掉…
proposal = 建議放回：{ $cards }
button-proposal = { $count ->
    [1] 放回建議的那張
   *[other] 放回建議的 { $count } 張
}
answer-swap = 換掉{ $cards }
answer-trim = 把{ $cards }放回牌庫底
answer-replenish = 拿走{ $cards }
answer-gain = 免費拿走{ $cards }
answer-recall = 拿回{ $cards }
answer-banish = 移除{ $cards }
answer-redraw = 棄掉{ $cards }並重抽
answer-discard = 棄掉{ $cards }
picker-in-hand = 手牌
picker-in-discard = 棄牌區
button-decline = 不選
button-next-page = 更多卡牌（{ $page }/{ $pages }）
button-confirm-picks = 確定（{ $count } 張）

## Looking around

look-prompt = 查看…
look-board = 牌桌
look-for-sale = 公共牌
look-ghosts = 鬼怪
look-heroes = 英雄
look-own = 我的
look-log = 牌局紀錄
look-deck = 我的牌組
look-stack = 鬼王區{ $stack }
look-player = { $name } 的牌
look-page = 第 { $page }/{ $pages } 頁
look-top-first = 由上到下依序是：
look-deck-holds = 你的牌組還有 { $count } 張牌（未依抽牌順序排列）
look-turn = __第 { $round } 輪 · { $name }__
look-unseen = 手牌（{ $hand } 張）與牌組（{ $deck } 張）合計
look-discard = 棄牌區
look-trophies = 分數區
button-earlier = ◀ 上一頁
button-later = 下一頁 ▶

## Seats, settings and lists

stop-confirm = 要中止這一局（{ $where }）嗎？中止後就無法繼續。
stop-confirm-lobby = 要關閉這個房間（{ $where }）嗎？
stop-uses-try = 這是你挑戰這副牌的唯一機會，中止也算用掉。
button-stop = 中止牌局
cancelled = 已取消。
done = 已完成。
seat-asked = 申請已送出，請等其他玩家在牌桌上表決。
settings-title = 你的設定
settings-about =
    {"**"}語言**：只影響傳給你個人的訊息，牌桌仍使用該局的語言。
    {"**"}私訊**：把手牌直接傳給你；關閉後請按牌桌上的 **手牌**。
    {"**"}新手訣竅**：在你剛開始的幾個回合顯示。
    {"**"}純文字**：私人訊息用文字代替圖片，方便螢幕閱讀器。
    指令名稱依 Discord 的語言顯示，英文名稱隨時都能用。
settings-language = 語言
button-dms = { $on ->
    [1] 私訊：開
   *[0] 私訊：關
}
button-tips = { $on ->
    [1] 新手訣竅：開
   *[0] 新手訣竅：關
}
button-full-text = { $on ->
    [1] 純文字：開
   *[0] 純文字：關
}
button-pictures = { $on ->
    [1] 本伺服器圖片：開
   *[0] 本伺服器圖片：關
}
games-title = 你的牌局
games-none = 你還沒有參加牌局。
games-lobby = 等待開始
games-your-turn = **輪到你了**
games-their-turn = 輪到 { $name }
