## A suggested move

plan-then = 接着：{ $moves }
plan-at-best = 此后最好的走法：{ $moves }

## Why it is good. `Why` in engine/ai/reasons.py says what each $value and $other is.

why-wins = 拿下{ $names }，直接赢得本局。
why-plays-on = 你还落后，此时驱散{ $names }会以败局收场。
why-king = { $value ->
    [0] 能拿下鬼王{ $names }。
   *[other] 能拿下鬼王{ $names }，值 ⭐{ $value }。
}
why-ghosts = 能驱散{ $names }，得 ⭐{ $value }。
why-clears = 之后{ $names }上面还剩 { $value } 只小鬼。
why-card-points = { $names }的牌面就值 ⭐{ $value }。
why-combination = 靠{ $names }多得 ⭐{ $value }。
why-threshold = 凑满{ $rule }，{ $names }就加 ⭐{ $value }；这样你的进度是 { $other }。
why-grows = 到终局，{ $names }预计还能再得约 ⭐{ $value }。{ $rule }
why-hindsight = 配合你终局时的牌，{ $names }本可再加 ⭐{ $value }。
why-force = 有了{ $cards }，平均每手牌的法器效能是 🔥{ $value }，否则只有 🔥{ $other }。
why-purse = 有了{ $cards }，平均每手牌的物品效能是 🔥{ $value }，否则只有 🔥{ $other }。
why-useful = 终局前预计能抽到{ $cards } 约 { $value } 次。{ $rule }
why-dilutes = 拿{ $cards } 会稀释牌组：平均每手牌的法器效能从 🔥{ $value } 降到 🔥{ $other }。
why-crowds = { $cards } 帮助不大，牌组却从 { $value } 张变成 { $other } 张，好牌更难抽到。
why-thins = 移除{ $cards } 后，你的牌从 { $other } 张减到 { $value } 张，强牌更容易抽到。
why-keeps = 能把{ $cards } 留到以后再用。
why-draws = 本回合能抽 { $value } 张牌而不是 { $other } 张，可用的牌更多。
why-draws-first = 先抽 { $value } 张再出其余的牌，就能连同新牌一起安排支付。
why-denies = 下家拿下{ $names }的机会约为 { $value }%，否则约为 { $other }%。
why-waits = { $names }的效果会留到之后的回合。{ $rule }
why-lamps = 鬼王只能吹灭 { $value } 盏灯，而不是 { $other } 盏。
why-spares = 这样支付，能把{ $cards } 留给后面的行动。
why-effects = { $names }的效果：{ $rule }。
why-opens = 这样就够得着{ $names }了，只需 🔥{ $value }。
why-short-of-force = { $names }需要 🔥{ $value }，你能用的只有 🔥{ $other }。
why-short-of-items = 最便宜的{ $names }也要 { $value }，你能用的只有 🔥{ $other }。
why-spent = 剩下的手牌付不起任何行动：{ $cards }。
why-empty-hand = 手牌已经打完，结束回合就能抽 { $value } 张新牌。
why-not-worth = 虽然付得起{ $names }的 { $value } 点，但此刻好处太小。
why-shields = 虽然付得起{ $names }的 { $value } 点，但那会替下家开路。
why-best-use = 这 🔥{ $value } 用在{ $names }上最合算。
why-rearms = 论驱散，换掉的牌平均只有 🔥{ $value }，可能抽到的牌平均 🔥{ $other }。
why-leaves-for-sale = 留下{ $cards }，本回合就付得起它的 { $value } 点。
why-sends-away = { $cards } 要 { $value } 点，你只有 🔥{ $other }，留着只会便宜下家。
why-stays = 以这手牌来看，这些都不值得留：{ $cards }。
why-best-left = 可选的牌里，选{ $cards } 对你的牌组最有利。
why-redraws = 换掉的牌平均 🔥{ $value }，可能抽到的牌平均 🔥{ $other }。
why-holds = 手牌平均 🔥{ $value }，正合本回合所需；可能抽到的牌平均 🔥{ $other }。
why-gives-up = 本回合最用不上的是{ $cards }，手里还剩 🔥{ $other }。
why-takes = 加上{ $cards }，手牌效能从 🔥{ $other } 升到 🔥{ $value }。
why-passes = { $names }能给下一手牌添上 🔥{ $value }。
why-declines = 这些牌此刻都不值得选：{ $cards }。
