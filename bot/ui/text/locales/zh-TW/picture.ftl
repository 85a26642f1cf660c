picture-title = 法駕道引
picture-round = 第 { $number } 輪
picture-last-round = 最後一輪
picture-game-over = 遊戲結束
picture-cards-left = 剩 { $count } 張
picture-target = 目標
picture-needs = 需要
picture-fallen = 已驅散
picture-face-down = 已翻面
picture-seat = 玩家 { $number }
picture-empty-hand = 沒有手牌
picture-chart-title = 各輪分數
picture-chart-rounds = 輪次

## What each symbol means, in the legend

symbol-price = 費用
symbol-power = 效能
symbol-points = 分數
symbol-ward = 驅散條件
symbol-item = 物品：換取
symbol-artifact = 法器：驅散
symbol-bag = 乾坤袋：兩用
symbol-thunder = 五雷符：任選一區
symbol-on-enter = 小鬼登場時
symbol-ghosts = 該區小鬼數
symbol-changed = 所需效能已變
symbol-payers = 支付方式
symbol-kind = 類別
symbol-when-spent = 打出效果
symbol-reward = 驅散獎勵
picture-rounds-played = 輪數
picture-league-points = 積分
picture-opposition = 對手分

## 守壇時鬼王的招數

picture-raid = 衝壇
picture-blight = 蝕牌
picture-summons = 召鬼
picture-eclipse = 蔽日

## The legend's second page

symbol-school = { $name }流派
symbol-per = 每有一個
symbol-if = 條件是
symbol-spent = 本回合先前
symbol-owned = 你擁有的牌
symbol-distant = 越過目前的目標
symbol-behind = 你的分數落後
symbol-schools = 你擁有的流派
symbol-sets = 四區小鬼各一隻
symbol-rivals = 對手持有
symbol-hero = 英雄
symbol-barred = 不是，或不可
symbol-waiting = 此鬼王當道後生效
symbol-aura = 持續生效
symbol-on-turn = 每回合開始時
symbol-on-buy = 換取時
symbol-on-under = 放回牌庫底時
symbol-on-banish = 被移除時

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
