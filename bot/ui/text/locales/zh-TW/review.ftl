## The overview

review-progress = 困難 AI 正在幫你覆盤… { $bar } { $percent }%
review-title = 本局覆盤
review-margin = { $way ->
    [ahead] 你最終領先 { $name } **⭐{ $points }**。
    [behind] 你最終落後 { $name } **⭐{ $points }**。
   *[level] 你最終與 { $name } 同分。
}
review-alone = 你最終得到 **⭐{ $points }**。
review-sources = __**分數從哪裡來**__
review-row = { $label }：{ $values }
review-versus = {" 比 "}
review-legend = 你 比 { $name }
review-source-kings = 👑 鬼王
review-source-ghosts = 👻 小鬼
review-source-cards = 🎴 牌面分
review-source-bonuses = 📜 卡牌加分
review-source-effects = 💥 效果得分
review-source-seat = 🪑 後手補償
review-by-stronger-deck = { $name } 靠驅散多得 ⭐{ $points }，牌組也更強：第 { $round } 輪時，平均每手牌的法器效能是 🔥{ $value } 比 🔥{ $other }。
review-by-play = { $name } 靠驅散多得 ⭐{ $points }，但並非勝在效能：第 { $round } 輪時，平均每手牌的法器效能是 🔥{ $value } 比 🔥{ $other }。差距來自效果、時機和手氣。
review-banished-more = { $name } 移除的牌更多（{ $value } 張比 { $other } 張），強牌來得更勤。
review-more-items = { $name } 拿的物品更多（{ $value } 張比 { $other } 張），而物品不能用來驅散。
review-by-combining = { $name } 靠加分和效果多得 ⭐{ $points }，主力是{ $cards }。
review-by-buying = { $name } 靠牌面分多得 ⭐{ $points }，雙方各拿了 { $value } 張和 { $other } 張牌。
review-turning-points = __**轉捩點**__
review-in-brief = **第 { $round } 輪** · 約差 ⭐{ $points }，應該{ $move }
review-found = 你的 { $decisions } 次選擇裡，困難 AI 會改 { $count } 次，合計約 ⭐{ $points }。按一輪看看原因。
review-nothing = { $decisions ->
    [0] 你在本局沒有可以覆盤的選擇。
   *[other] 你總共做了 { $decisions } 次選擇，困難 AI 沒找到明顯更好的打法。打得漂亮！
}
review-footer = AI 只憑你當時看得到的資訊評判。分差是估計值，包含之後才到手的分數。

## A turning point

review-point-title = 第 { $round } 輪 · 轉捩點 { $number }/{ $count }
review-hand = 當時手牌：{ $hand }
review-played = 你的打法：{ $move }
review-better = 💡 { $first ->
    [1] 應該先
   *[other] 更好的打法
}：{ $move }
review-why = __**好在哪裡（約 ⭐{ $points }）**__

## Decks and plans

button-review-decks = 牌組與思路
review-stages = __**各階段得分**__
review-rounds = { $count ->
    [1] 第 { $last } 輪
   *[other] 第 { $first }–{ $last } 輪
}
review-plans = __**整局做了什麼**__
review-artifacts = 拿到法器
review-items = 拿到物品
review-banished = 移除的牌
review-heroes = 請出英雄
review-kings = 驅散鬼王
review-ghosts = 驅散小鬼
review-decks = __**第 { $round } 輪的牌組**__
review-final-decks = __**終局的牌組**__
review-size = 張數
review-force = 每手法器效能
review-purse = 每手物品效能
review-strongest = 最強的法器：{ $cards }
review-school = 主修流派：{ $school } ×{ $count }
review-scorers = 加分最多的牌：{ $cards }
review-near-miss = 只差 { $lacking } 就湊滿{ $rule }，錯過了{ $card }的 ⭐{ $points }。

## Trying a turn again

button-try-again = 重打這一回合
button-back-to-review = 回到覆盤
where-practice = 練習
practice-begun = 🔁 **重打第 { $round } 輪**。沒見過的牌已重新洗過，這裡的結果一概不計。
practice-turn = 🔁 重打的那一回合結束時你有 **⭐{ $now }**，原局是 ⭐{ $then }。
practice-go-on = 可以接著打，看看後續效果，也可以回到覆盤。
practice-margin = { $way ->
    [ahead] 領先 ⭐{ $points }
    [behind] 落後 ⭐{ $points }
    [alone] 得到 ⭐{ $points }
   *[level] 同分
}
practice-over = 這一次你最終 **{ $now }**，原局是{ $then }。
practice-closed = 這局練習已經結束。
practice-footer = 練習不計入等級分、戰績和圖鑑。
