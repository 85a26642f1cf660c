picture-title = 法駕道引
picture-round = 第 { $number } 輪
picture-last-round = 最後一輪
picture-game-over = 遊戲結束
picture-cards-left = 剩 { $count } 張
picture-target = 目標
picture-fallen = 已驅散
picture-face-down = 已翻面
picture-seat = 玩家 { $number }
picture-empty-hand = 沒有手牌
picture-chart-title = 各輪分數
picture-chart-rounds = 輪次
picture-record = 勝負
picture-league-points = 積分
picture-opposition = 對手分

## 守壇時鬼王的招數

picture-raid = 衝壇
picture-blight = 蝕牌
picture-summons = 召鬼
picture-eclipse = 蔽日

## The kinds, at the foot of a card

picture-item = 物品
picture-artifact = 法器
picture-bag = 兩用
picture-ghost = 小鬼
picture-king = 鬼王
picture-hero = 英雄

## The shipped card sets

set-standard = 標準
set-ghost-festival = 中元

## The poster that a game ends on

poster-signature = 鬼戲 · 法駕道引
poster-wins = 獲勝！
poster-points = { $points } 分
poster-lead = 領先 { $lead } 分
poster-tie-break = 同分後手勝
poster-by-forfeit = 對手棄權
poster-kings-taken = 驅散鬼王 { $kings }/{ $every }
poster-lamps = 餘燈 { $lamps }/{ $most }
poster-progress = 進度 { $made }/{ $count }
poster-par = 標準
poster-at-large = 尚未驅散
poster-ghosts = 小鬼
poster-kings = 鬼王
poster-cards = 卡牌
poster-combinations = 組合
poster-bonus = 補償
poster-total = 總分
poster-best-turn = 最佳回合

## The guide's page on the table's picture

picture-sample-alt = 一局範例的牌桌：四個鬼王區、五張可換取的牌、三位英雄和各人的分數。
picture-explained =
    👻 **小鬼** 分在四個區，每區最底下是鬼王。藍色盾牌是驅散所需的效能，星星是驅散後得到的分數。標著 **目標** 的區現在就能出手。

    🪙 **公共牌** 的費用寫在銅錢上，火焰是效能，星星是分數。🟢 是物品，用來換取；🔶 是法器，用來驅散；帶袋子的兩者皆可。圓形徽章是這張牌的流派。

    🧙 **英雄** 旁邊是費用。**玩家** 下方是分數，黃色的那位正在行動。

    箭頭表示所需的效能暫時變了。每張牌的規則都用文字寫在你的手牌和 **查看** 裡。
