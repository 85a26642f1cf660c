game-title = 鬼戏·法驾道引

## Seats and games

seat-ai = { $level } AI { $number }
seat-stand-in = { $name }（托管）
seat-anonymous = 玩家 { $number }
where-tutorial = 教程
where-daily = 每日挑战
where-lost = 这是 #{ $channel } 的对局。原频道已不存在，改在这里继续。

## The lobby

lobby-invitation = 百鬼夜行，四大鬼王坐镇其后。换法器，驱鬼怪，看谁的道行最高！
lobby-seats = 玩家（{ $taken }/{ $most }）
lobby-host = 👤 { $name }（房主）
lobby-options = 本局设置
lobby-pace-live = 实时局：90 秒未行动会提醒
lobby-pace-slow = 慢速局：玩上几天也没关系
lobby-cards = 自订卡牌：{ $name }
lobby-rated = 📈 计入等级分
lobby-seat-bonus = 后手玩家开局有补偿分（自订规则）
lobby-footer = 加入后，手牌会私信发给你。人齐后由房主点“开始”。
lobby-edit-ai = 调整或移除座位…
lobby-set-level = { $name } → { $level }
order-is-random = 行动顺序：随机。自选…
order-is-chosen = 行动顺序：如上。调整…
order-move = { $place ->
    [1] { $name } 先手
   *[other] { $name } 排第 { $place }
}
order-at-random = 改回随机顺序
lobby-opened = 房间开好了。
joined = 你已加入。
left = 你已离开房间。
button-join = 加入
button-leave = 离开
button-add-ai = 添加 AI
button-start = 开始
button-hints = { $on ->
    [1] 提示：开
   *[0] 提示：关
}
button-seat-bonus = { $on ->
    [1] 后手补偿：开
   *[0] 后手补偿：关
}

## The board

board-your-turn = { $mention }，轮到你了。
board-nudge = ⏰ { $mention }，大家在等你。其他玩家现在可以跳过你的回合，或交给 AI 托管。
board-also-called = { $mentions }：也请看一下。
board-ai-thinking = { $name } 正在思考…
board-deserted = 玩家都离开了。原玩家可以用 `/fadao join` 继续这一局，否则它会自动关闭。
board-title = 第 { $round } 轮
board-before = 最近战况
board-stacks = 鬼王区（🎯 当前目标）
board-market = 公共牌区
board-heroes = 英雄区
board-scores = 分数
board-cards-left = 公共牌库还剩 { $count } 张
board-began = 游戏开始，行动顺序：{ $order }
board-moved = 牌桌已移到下方。
board-reposted = 牌桌已重新发到频道底部。
board-claim = 🙋 { $name } 想接手 { $seat } 的座位，需要过半数玩家同意。
board-choosing = { $name } 正在私下选牌。
stack-cleared = 已清空
stack-beneath = { $ghosts ->
    [0] 👑 { $king }
   *[other] +{ $ghosts }👻 👑 { $king }
}
stack-beneath-fallen = { $ghosts ->
    [0] 本区鬼王已驱散
   *[other] 下面还有 { $ghosts } 只小鬼，鬼王已驱散
}
hero-face-down = 💤 { $name }（已翻面）
last-round = ⏳ **最后一轮**！{ $cause }{ $name } 的回合过后，游戏结束。
alt-board = 牌桌。公共牌区：{ $market }。各鬼王区最上面的牌：{ $stacks }。分数：{ $scores }。
button-hand = 手牌
button-end-turn = 结束回合
button-undo = 撤销
button-look = 查看
button-hint = 提示
button-skip = 跳过其回合
button-replace = 交给 AI 托管
button-allow = 同意
button-refuse = 拒绝
button-cancel = 取消
button-back = 返回

## The private panel

panel-your-turn = **轮到你了** · { $where }
panel-waiting = 还没轮到你 · { $where }
panel-reminder = ⏰ 大家在等你。
panel-overdue = ⏰ 已经提醒过 { $name } 了。你可以跳过其回合，或交给 AI 托管。
panel-hand = 你的手牌
panel-nothing-affordable = 已经没有付得起的行动了。点 **结束回合** 抽五张新牌。
panel-pay-another-way = 改付…
panel-effect-skipped = 轮到 { $card } 的效果时还没有可选的牌，已跳过。
panel-confirm-end = ❓ 你还可以：{ $moves }。剩下的手牌会被弃掉，确定结束回合吗？
panel-ai-stands-in = 你的座位正由 AI 托管。
move-buy = 换取{ $name }
move-exorcise = 驱散{ $name }{ $stack }
move-hero = 请出{ $name }
move-paid-with = { $move }（支付：{ $payment }）
button-end-anyway = 确定结束
button-keep-playing = 继续行动
button-take-back = 取消托管
payment-choose = ❓ 点一种支付方案，或者自己选牌。
payment-own = 自己选牌，凑够 🔥{ $need }…
payment-for-which = ❓ 哪个行动要换一种支付方式？
payment-number = 方案 { $number }

## Questions

question-swap = ❓ **公共牌区还是满的**，要把 { $count } 张放回牌库底。
question-trim = ❓ **公共牌区超过了五张**，要把 { $count } 张放回牌库底。
question-replenish = ❓ **拥有的牌不足五张**。从公共牌区免费拿 { $count } 张，随后回合结束。
question-gain = ❓ { $source }：可以从公共牌区的这些牌里免费拿一张。
question-recall = ❓ { $source }：从弃牌区取回至多 { $count } 张牌，加入手牌。
question-banish = ❓ { $source }：从手牌或弃牌区移除至多 { $count } 张牌。移除的牌离开游戏，好牌就能更快轮到。
question-redraw = ❓ { $source }：弃至多 { $count } 张手牌，弃几张就抽几张。
question-discard = ❓ { $source }：弃 { $count } 张手牌。
picker-swap = 或自选 { $count } 张换掉…
picker-trim = 或自选 { $count } 张放回…
picker-replenish = 选 { $count } 张免费拿走…
picker-gain = 选 { $count } 张免费拿走…
picker-recall = 至多选 { $count } 张取回…
picker-banish = 至多选 { $count } 张移除…
picker-redraw = 至多选 { $count } 张重抽…
picker-discard = 选 { $count } 张弃掉…
proposal = 建议放回：{ $cards }
button-proposal = { $count ->
    [1] 放回建议的那张
   *[other] 放回建议的 { $count } 张
}
answer-swap = 换掉{ $cards }
answer-trim = 把{ $cards }放回牌库底
answer-replenish = 拿走{ $cards }
answer-gain = 免费拿走{ $cards }
answer-recall = 取回{ $cards }
answer-banish = 移除{ $cards }
answer-redraw = 弃掉{ $cards }并重抽
answer-discard = 弃掉{ $cards }
picker-in-hand = 手牌
picker-in-discard = 弃牌区
button-decline = 不选
button-next-page = 更多卡牌（{ $page }/{ $pages }）
button-confirm-picks = 确定（{ $count } 张）

## Looking around

look-prompt = 查看…
look-board = 牌桌
look-for-sale = 公共牌
look-ghosts = 鬼怪
look-heroes = 英雄
look-own = 我的
look-log = 对局记录
look-deck = 我的牌组
look-stack = 鬼王区{ $stack }
look-player = { $name } 的牌
look-page = 第 { $page }/{ $pages } 页
look-top-first = 从上到下依次是：
look-deck-holds = 你的牌组还有 { $count } 张牌（不按抽牌顺序排列）
look-turn = __第 { $round } 轮 · { $name }__
look-unseen = 手牌（{ $hand } 张）与牌组（{ $deck } 张）合计
look-discard = 弃牌区
look-trophies = 分数区
button-earlier = ◀ 上一页
button-later = 下一页 ▶

## Seats, settings and lists

stop-confirm = 要中止这一局（{ $where }）吗？中止后无法恢复。
stop-confirm-lobby = 要关闭这个房间（{ $where }）吗？
stop-uses-try = 这是你挑战这副牌的唯一机会，中止也算用掉。
button-stop = 中止对局
cancelled = 已取消。
done = 已完成。
seat-asked = 申请已发出，等其他玩家在牌桌上表决。
settings-title = 你的设置
settings-about =
    {"**"}语言**：只影响发给你个人的消息，牌桌仍用该局的语言。
    {"**"}私信**：把手牌直接发给你；关闭后请点牌桌上的 **手牌**。
    {"**"}新手贴士**：在你最初的几个回合里显示。
    {"**"}纯文字**：私人消息用文字代替图片，方便读屏软件。
    指令名称跟随 Discord 的语言，英文名称始终可用。
settings-language = 语言
button-dms = { $on ->
    [1] 私信：开
   *[0] 私信：关
}
button-tips = { $on ->
    [1] 新手贴士：开
   *[0] 新手贴士：关
}
button-full-text = { $on ->
    [1] 纯文字：开
   *[0] 纯文字：关
}
button-pictures = { $on ->
    [1] 本服务器图片：开
   *[0] 本服务器图片：关
}
games-title = 你的对局
games-none = 你还没有参加对局。
games-lobby = 等待开始
games-your-turn = **轮到你了**
games-their-turn = 轮到 { $name }
