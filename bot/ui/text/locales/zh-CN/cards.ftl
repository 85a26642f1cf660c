## Joining words

list-separator = 、
clause-separator = ；
sentence-separator = {""}
or-separator = 或
also-separator = ，且
then-separator = ，然后
no-cards = 无

## Rules text, put together from a card's data

kind-items = 物品
kind-artifacts = 法器
kind-cards = 可用卡牌
card-paid-with = 用{ $accepted }支付。
card-bag = 换取后直接上手，可当物品或法器。
card-thunder = 可驱散任一区最上面的小鬼。
boons = ✨ { $effects }。

effect-draw = 抽 { $amount } 张牌
effect-redraw = { $amount ->
    [1] 可弃 1 张手牌，再抽 1 张
   *[other] 可弃至多 { $amount } 张手牌，再抽同样多张
}
effect-discard = 弃 { $amount } 张手牌
effect-recall = 从弃牌区取回至多 { $amount } 张牌
effect-banish = 从手牌或弃牌区永久移除至多 { $amount } 张牌
effect-reveal = 从公共牌库多翻 { $amount } 张牌
effect-gain = 免费拿 1 张牌面费用不超过 { $amount } 的牌
next-move = 本回合下次{ $move ->
    [purchase] 换取
   *[exorcism] 驱散
}{ $effects }
effect-discount = 少付 { $amount } 点效能
effect-deliver = 所得的牌直接上手
effect-weaken = 少付 { $amount } 点效能
effect-dread = 多付 { $amount } 点效能
effect-reach = 可选任一区最上面的小鬼
effect-transmute = 也可用物品支付
effect-seal = 将第一位未翻面的英雄翻面
effect-purge = 永久移除弃牌区最弱的 { $amount } 张初始牌
effect-merit = 得 { $amount } 分

## /fadao card

about-item = **物品**：用来换取卡牌。
about-artifact = **法器**：用来驱散小鬼和鬼王。
about-bag = 既能换取，也能驱散，到手的当回合就能用。
about-ghost = **小鬼**：法器的效能达到驱散条件，它的分数就归你。
about-king = **鬼王**：身上没有小鬼、前面各区也已清空，才能驱散。
about-hero = **英雄**：支付费用即可使用效果，每回合限一次。
card-in-starter = 每套初始牌组有 { $count } 张。
card-in-public = 公共牌库共有 { $count } 张。
card-stack = 出没于鬼王区{ $stack }。
card-which = 你要查哪一张？

## What happened

event-revealed = 翻出{ $cards }
event-ghost-entered = { $card } 进入鬼王区{ $stack }
event-put-under = 把{ $cards }放回牌库底
event-bought = 换取 { $card }
event-exorcised = 驱散 { $card }
event-hero-used = 请出 { $card }
event-hero-sealed = { $card } 被翻面
event-drew = 抽了 { $amount } 张牌
event-discarded = 弃掉{ $cards }
event-recalled = 取回{ $cards }
event-banished = 移除{ $cards }
event-gained = 免费获得{ $cards }

## Why the rules refuse a move

illegal-game-over = 游戏已经结束了。
illegal-question-open = 请先完成当前的选牌。
illegal-no-question = 现在不需要选牌。
illegal-bad-picks = 所选的牌不符合要求，请看看要选几张。
illegal-no-target = 那个位置没有牌。
illegal-hero-down = { $target }已翻面，下个回合才能再用。
illegal-king-out-of-order = 前面各区清空后才能驱散{ $target }，有五雷符也不例外。
illegal-needs-thunder = { $target }不是当前目标，支付的牌里要有五雷符 ⚡ 才能驱散。
illegal-not-in-hand = { $card } 不在你的手牌里。
illegal-that-card = 这张牌
illegal-not-accepted = { $target }只能用{ $accepted }支付，{ $card } 用不上。
illegal-too-weak = { $target }需要 { $need } 点效能，你的{ $spent }合计只有 { $have } 点。
illegal-barred = 不能这样支付{ $target }。{ $traits }
illegal-one-card-suffices = 单张{ $card } 就够支付{ $target }了，不能再搭别的牌。
