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

## What each symbol means, in the legend

symbol-price = 費用
symbol-power = 效能
symbol-points = 分數
symbol-ward = 驅散條件
symbol-item = 物品：換取
symbol-artifact = 法器：驅散
symbol-bag = 兩者皆可
symbol-thunder = 五雷：可打任一區
symbol-on-enter = 小鬼登場時
symbol-effect-draw = 抽牌
symbol-effect-redraw = 棄幾抽幾
symbol-effect-discard = 棄手牌
symbol-effect-recall = 拿回棄牌
symbol-effect-banish = 移除自己的牌
symbol-effect-reveal = 多翻公共牌
symbol-effect-gain = 此費用內免費拿一張
symbol-effect-discount = 下次換取少付
symbol-effect-deliver = 下次換取加入手牌
symbol-effect-weaken = 下次驅散少付
symbol-effect-dread = 下次驅散多付
symbol-effect-reach = 下次驅散任選一區
symbol-effect-transmute = 下次驅散可用物品
symbol-effect-seal = 一位英雄翻面
