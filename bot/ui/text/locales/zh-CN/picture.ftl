picture-title = 法驾道引
picture-round = 第 { $number } 轮
picture-last-round = 最后一轮
picture-game-over = 游戏结束
picture-cards-left = 剩 { $count } 张
picture-target = 目标
picture-fallen = 已驱散
picture-face-down = 已翻面
picture-seat = 玩家 { $number }
picture-empty-hand = 没有手牌
picture-chart-title = 各轮分数
picture-chart-rounds = 轮次
picture-record = 胜负
picture-league-points = 积分
picture-opposition = 对手分

## 守坛时鬼王的招数

picture-raid = 冲坛
picture-blight = 蚀牌
picture-summons = 召鬼
picture-eclipse = 蔽日

## The kinds, at the foot of a card

picture-item = 物品
picture-artifact = 法器
picture-bag = 两用
picture-ghost = 小鬼
picture-king = 鬼王
picture-hero = 英雄

## The shipped card sets

set-standard = 标准
set-ghost-festival = 中元

## The poster that a game ends on

poster-signature = 鬼戏 · 法驾道引
poster-wins = 获胜！
poster-points = { $points } 分
poster-lead = 领先 { $lead } 分
poster-tie-break = 同分后手胜
poster-by-forfeit = 对手弃权
poster-kings-taken = 驱散鬼王 { $kings }/{ $every }
poster-lamps = 余灯 { $lamps }/{ $most }
poster-progress = 进度 { $made }/{ $count }
poster-par = 标准
poster-at-large = 尚未驱散
poster-ghosts = 小鬼
poster-kings = 鬼王
poster-cards = 卡牌
poster-combinations = 组合
poster-bonus = 补偿
poster-total = 总分
poster-best-turn = 最佳回合

## The guide's page on the table's picture

picture-sample-alt = 一局示例的牌桌：四个鬼王区、五张可换取的牌、三位英雄和各人的分数。
picture-explained =
    👻 **小鬼** 分在四个区，每区最底下是鬼王。蓝色盾牌是驱散所需的效能，星星是驱散后得到的分数。标着 **目标** 的区现在就能出手。

    🪙 **公共牌** 的费用写在铜钱上，火焰是效能，星星是分数。🟢 是物品，用来换取；🔶 是法器，用来驱散；带袋子的两者皆可。圆形徽章是这张牌的流派。

    🧙 **英雄** 旁边是费用。**玩家** 下面是分数，黄色的那位正在行动。

    箭头表示所需的效能暂时变了。每张牌的规则都用文字写在你的手牌和 **查看** 里。
