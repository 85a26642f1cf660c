## A suggested move

plan-then = 接著：{ $moves }
plan-at-best = 之後最好的走法：{ $moves }

## Why it is good. `Why` in engine/ai/reasons.py says what each $value and $other is.

why-wins = 拿下{ $names }，直接贏得本局。
why-plays-on = 你還落後，此時驅散{ $names }會以敗局收場。
why-king = { $value ->
    [0] 能拿下鬼王{ $names }。
   *[other] 能拿下鬼王{ $names }，值 ⭐{ $value }。
}
why-ghosts = 能驅散{ $names }，得 ⭐{ $value }。
why-clears = 之後{ $names }上面還剩 { $value } 隻小鬼。
why-card-points = { $names }的牌面就值 ⭐{ $value }。
why-combination = 靠{ $names }多得 ⭐{ $value }。
why-threshold = 湊滿{ $rule }，{ $names }就加 ⭐{ $value }；這樣你的進度是 { $other }。
why-grows = 到終局，{ $names }預計還能再得約 ⭐{ $value }。{ $rule }
why-hindsight = 配合你終局時的牌，{ $names }原本可再加 ⭐{ $value }。
why-force = 有了{ $cards }，平均每手牌的法器效能是 🔥{ $value }，否則只有 🔥{ $other }。
why-purse = 有了{ $cards }，平均每手牌的物品效能是 🔥{ $value }，否則只有 🔥{ $other }。
why-useful = 終局前預計能抽到{ $cards } 約 { $value } 次。{ $rule }
why-dilutes = 拿{ $cards } 會稀釋牌組：平均每手牌的法器效能從 🔥{ $value } 降到 🔥{ $other }。
why-crowds = { $cards } 幫助不大，牌組卻從 { $value } 張變成 { $other } 張，好牌更難抽到。
why-thins = 移除{ $cards } 後，你的牌從 { $other } 張減到 { $value } 張，強牌更容易抽到。
why-keeps = 能把{ $cards } 留到之後再用。
why-draws = 這回合能抽 { $value } 張牌而不是 { $other } 張，可用的牌更多。
why-draws-first = 先抽 { $value } 張再出其餘的牌，就能連同新牌一起安排支付。
why-denies = 下家拿下{ $names }的機會約為 { $value }%，否則約為 { $other }%。
why-waits = { $names }的效果會留到之後的回合。{ $rule }
why-lamps = 鬼王只能吹滅 { $value } 盞燈，而不是 { $other } 盞。
why-spares = 這樣支付，能把{ $cards } 留給後面的行動。
why-effects = { $names }的效果：{ $rule }。
why-opens = 這樣就夠得著{ $names }了，只需 🔥{ $value }。
why-short-of-force = { $names }需要 🔥{ $value }，你能用的只有 🔥{ $other }。
why-short-of-items = 最便宜的{ $names }也要 { $value }，你能用的只有 🔥{ $other }。
why-spent = 剩下的手牌付不起任何行動：{ $cards }。
why-empty-hand = 手牌已經打完，結束回合就能抽 { $value } 張新牌。
why-not-worth = 雖然付得起{ $names }的 { $value } 點，但此刻好處太小。
why-shields = 雖然付得起{ $names }的 { $value } 點，但那會替下家開路。
why-best-use = 這 🔥{ $value } 用在{ $names }上最划算。
why-rearms = 論驅散，換掉的牌平均只有 🔥{ $value }，可能抽到的牌平均 🔥{ $other }。
why-leaves-for-sale = 留下{ $cards }，這回合就付得起它的 { $value } 點。
why-sends-away = { $cards } 要 { $value } 點，你只有 🔥{ $other }，留著只會便宜下家。
why-stays = 以這手牌來看，這些都不值得留：{ $cards }。
why-best-left = 能選的牌裡，選{ $cards } 對你的牌組最有利。
why-redraws = 換掉的牌平均 🔥{ $value }，可能抽到的牌平均 🔥{ $other }。
why-holds = 手牌平均 🔥{ $value }，正合這回合所需；可能抽到的牌平均 🔥{ $other }。
why-gives-up = 這回合最用不上的是{ $cards }，手上還剩 🔥{ $other }。
why-takes = 加上{ $cards }，手牌效能從 🔥{ $other } 升到 🔥{ $value }。
why-passes = { $names }能給下一手牌添上 🔥{ $value }。
why-declines = 這些牌此刻都不值得選：{ $cards }。
