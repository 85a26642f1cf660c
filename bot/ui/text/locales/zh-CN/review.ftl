## The overview

review-progress = 困难 AI 正在替你复盘… { $bar } { $percent }%
review-title = 本局复盘
review-margin = { $way ->
    [ahead] 你最终领先 { $name } **⭐{ $points }**。
    [behind] 你最终落后 { $name } **⭐{ $points }**。
   *[level] 你最终与 { $name } 同分。
}
review-alone = 你最终得到 **⭐{ $points }**。
review-sources = __**分数从哪里来**__
review-row = { $label }：{ $values }
review-versus = {" 比 "}
review-legend = 你 比 { $name }
review-source-kings = 👑 鬼王
review-source-ghosts = 👻 小鬼
review-source-cards = 🎴 牌面分
review-source-bonuses = 📜 卡牌加分
review-source-effects = 💥 效果得分
review-source-seat = 🪑 后手补偿
review-by-stronger-deck = { $name } 靠驱散多得 ⭐{ $points }，牌组也更强：第 { $round } 轮时，平均每手牌的法器效能是 🔥{ $value } 比 🔥{ $other }。
review-by-play = { $name } 靠驱散多得 ⭐{ $points }，但并非胜在效能：第 { $round } 轮时，平均每手牌的法器效能是 🔥{ $value } 比 🔥{ $other }。差距来自效果、时机和手气。
review-banished-more = { $name } 移除的牌更多（{ $value } 张比 { $other } 张），强牌来得更勤。
review-more-items = { $name } 拿的物品更多（{ $value } 张比 { $other } 张），而物品不能用来驱散。
review-by-combining = { $name } 靠加分和效果多得 ⭐{ $points }，主力是{ $cards }。
review-by-buying = { $name } 靠牌面分多得 ⭐{ $points }，双方各拿了 { $value } 张和 { $other } 张牌。
review-turning-points = __**转折点**__
review-in-brief = **第 { $round } 轮** · 约差 ⭐{ $points }，应当{ $move }
review-found = 你的 { $decisions } 次选择里，困难 AI 会改 { $count } 次，合计约 ⭐{ $points }。点一轮看看原因。
review-nothing = { $decisions ->
    [0] 你在本局没有可以复盘的选择。
   *[other] 你一共做了 { $decisions } 次选择，困难 AI 没找到明显更好的打法。打得漂亮！
}
review-footer = AI 只凭你当时看得到的信息评判。分差是估计值，包含以后才到手的分数。

## A turning point

review-point-title = 第 { $round } 轮 · 转折点 { $number }/{ $count }
review-hand = 当时手牌：{ $hand }
review-played = 你的打法：{ $move }
review-better = 💡 { $first ->
    [1] 应该先
   *[other] 更好的打法
}：{ $move }
review-why = __**好在哪里（约 ⭐{ $points }）**__

## Decks and plans

button-review-decks = 牌组与思路
review-stages = __**各阶段得分**__
review-rounds = { $count ->
    [1] 第 { $last } 轮
   *[other] 第 { $first }–{ $last } 轮
}
review-plans = __**整局做了什么**__
review-artifacts = 拿到法器
review-items = 拿到物品
review-banished = 移除的牌
review-heroes = 请出英雄
review-kings = 驱散鬼王
review-ghosts = 驱散小鬼
review-decks = __**第 { $round } 轮的牌组**__
review-final-decks = __**终局的牌组**__
review-size = 张数
review-force = 每手法器效能
review-purse = 每手物品效能
review-strongest = 最强的法器：{ $cards }
review-school = 主修流派：{ $school } ×{ $count }
review-scorers = 加分最多的牌：{ $cards }
review-near-miss = 只差 { $lacking } 就凑满{ $rule }，错过了{ $card }的 ⭐{ $points }。

## Trying a turn again

button-try-again = 重打这一回合
button-back-to-review = 回到复盘
where-practice = 练习
practice-begun = 🔁 **重打第 { $round } 轮**。没见过的牌已重新洗过，这里的结果一概不计。
practice-turn = 🔁 重打的那一回合结束时你有 **⭐{ $now }**，原局是 ⭐{ $then }。
practice-go-on = 可以接着打，看看后续效果，也可以回到复盘。
practice-margin = { $way ->
    [ahead] 领先 ⭐{ $points }
    [behind] 落后 ⭐{ $points }
    [alone] 得到 ⭐{ $points }
   *[level] 同分
}
practice-over = 这一次你最终 **{ $now }**，原局是{ $then }。
practice-closed = 这局练习已经结束。
practice-footer = 练习不计入等级分、战绩和图鉴。
