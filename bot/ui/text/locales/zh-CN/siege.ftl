## 守坛：发生的事

picker-pass = 选 { $count } 张传下去…
answer-pass = 传出{ $cards }
event-passed = 🤝 传出{ $cards }
event-raided = 👑 { $card } 冲坛，灭了 { $amount } 盏灯
event-blighted = 👑 { $card } 蚀牌，下家弃掉了{ $cards }
event-summoned = 👑 { $card } 召来了{ $cards }
event-eclipsed = 👑 { $card } 蔽日，灭了 { $amount } 盏灯
ending-lamps = 法坛的最后一盏灯灭了。

## 守坛：牌桌

question-pass = { $seats ->
    [1] ❓ **留一张牌**到下一手？
   *[other] ❓ **送一张牌给下家**？牌从此归对方。
}
board-hands = 手牌
siege-lamps = 🏮{ $lamps }/{ $most }
siege-threat = 🔜 本回合之后，{ $deed }
siege-threat-fatal =
    🔜 本回合之后，{ $deed }
    🚨 **那将是最后一盏灯！**
siege-respite = 🔜 本回合之后没有鬼王出手。
threat-raid = { $king } 将吹灭 **{ $lamps } 盏灯**。{ $lamps ->
    [1] {""}
   *[other] 它身上每少一只小鬼，就少灭 1 盏。
}
threat-blight = { $known ->
    [0] { $king } 将让你弃掉新手牌里最强的一张。
   *[other] { $king } 将让下家弃掉 { $cards }。
}
threat-summons = { $known ->
    [0] { $king } 已无鬼可召。
   *[other] { $king } 将召来 { $cards }。
}
threat-eclipse = { $king } 将吹灭 **{ $lamps } 盏灯**。{ $heroes ->
    [0] {""}
   *[other] 每请出一位英雄，就少灭 2 盏。
}

## 守坛：开局与结果

go-siege = 守坛
where-direct-siege = 守坛
siege-about =
    1 至 5 位道士同守一座法坛，胜则同胜，败则同败。趁坛上的 🏮 灯还亮着，驱散四大鬼王。
    每回合之后有一位鬼王出手，招数事先写在牌桌上。大家明牌，还能送牌给下家。
siege-choose = 选难度：1 最轻松，5 最凶险。
siege-best-wins = 本服务器各难度的最佳战绩
siege-no-wins = 还没有人守住过。
siege-invitation = 鬼王来围坛了。趁 🏮 灯还亮着，合力驱散四大鬼王。
lobby-siege = 🏮 守坛，难度 { $difficulty }/5（我们自创的玩法）
verdict-together = 不计等级分：大家同胜同败。
button-siege = { $on ->
    [1] 守坛：开
   *[0] 守坛：关
}
button-difficulty = 难度：{ $difficulty }/5
button-siege-rules = 守坛规则
button-siege-harder = 再难一点
button-siege-easier = 简单一点
refuse-difficulty-without-siege = 只有守坛才分难度。请去掉其中一个选项。
siege-won = 🏮 法坛守住了
siege-lost = 法坛失守了
siege-given-up = 没有人留下守坛了。
siege-difficulty = 难度 { $difficulty }
siege-turns = { $turns } 个回合
siege-standing = 还剩 👑{ $kings } 👻{ $ghosts }
rules-siege =
    {"*"}守坛是我们自创的玩法，原版规则里没有。* 驱散第四位鬼王，全桌获胜；最后一盏 🏮 熄灭，全桌落败。分数不算数。

    每回合之后，还在场的鬼王轮流出手一位：
    ① **冲坛**：灭 1 盏灯，它身上每有一只小鬼再灭 1 盏。
    ② **蚀牌**：下家弃掉最强的手牌。
    ③ **召鬼**：一只新的小鬼进场。
    ④ **蔽日**：灭 1 盏灯，每有一位英雄本回合没被请出，再灭 2 盏。
    抢在它出手前驱散它，这一次就没有鬼王出手。

    大家明牌。结束回合时，可以把一张没用掉的牌**送给下家**；独自守坛则留到自己的下一手。
