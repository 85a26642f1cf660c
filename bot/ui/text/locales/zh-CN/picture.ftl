picture-title = 法驾道引
picture-round = 第 { $number } 轮
picture-last-round = 最后一轮
picture-game-over = 游戏结束
picture-cards-left = 剩 { $count } 张
picture-target = 目标
picture-needs = 需要
picture-fallen = 已驱散
picture-face-down = 已翻面
picture-seat = 玩家 { $number }
picture-empty-hand = 没有手牌
picture-chart-title = 各轮分数
picture-chart-rounds = 轮次

## What each symbol means, in the legend

symbol-price = 费用
symbol-power = 效能
symbol-points = 分数
symbol-ward = 驱散条件
symbol-item = 物品：换取
symbol-artifact = 法器：驱散
symbol-bag = 乾坤袋：两用
symbol-thunder = 五雷符：任选一区
symbol-on-enter = 小鬼登场时
symbol-ghosts = 该区小鬼数
symbol-changed = 所需效能已变
symbol-payers = 支付方式
symbol-kind = 类别
symbol-when-spent = 打出效果
symbol-reward = 驱散奖励
picture-rounds-played = 轮数
picture-league-points = 积分
picture-opposition = 对手分

## 守坛时鬼王的招数

picture-raid = 冲坛
picture-blight = 蚀牌
picture-summons = 召鬼
picture-eclipse = 蔽日

## The legend's second page

symbol-school = { $name }流派
symbol-per = 每有一个
symbol-if = 条件是
symbol-spent = 本回合先前
symbol-owned = 你拥有的牌
symbol-distant = 越过当前目标
symbol-behind = 你的分数落后
symbol-schools = 你拥有的流派
symbol-sets = 四区小鬼各一只
symbol-rivals = 对手持有
symbol-hero = 英雄
symbol-barred = 不是，或不可
symbol-waiting = 此鬼王当道后生效
symbol-aura = 持续生效
symbol-on-turn = 每回合开始时
symbol-on-buy = 换取时
symbol-on-under = 放回牌库底时
symbol-on-banish = 被移除时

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
