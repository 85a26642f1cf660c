## Joining words

list-separator = 、
clause-separator = ；
sentence-separator = {""}
or-separator = 或
then-separator = ，然后
no-cards = 无

## Rules text, put together from a card's data

kind-items = 物品
kind-artifacts = 法器
kind-cards = 可用卡牌
card-paid-with = 用{ $accepted }支付。
hero-line = { $hero } 付{ $kinds }
rules-line = · { $rules }
card-bag = 换取后直接上手，可当物品或法器。
card-thunder = 可驱散任一区最上面的小鬼。
boons = ✨ 本回合：{ $effects }。

symbol-effect-draw = 抽牌
effect-draw = 抽 { $amount } 张牌
symbol-effect-redraw = 弃几抽几
effect-redraw = 弃至多 { $amount } 张手牌，弃几抽几
symbol-effect-discard = 弃手牌
effect-discard = 弃 { $amount } 张手牌
symbol-effect-recall = 取回弃牌
effect-recall = 从弃牌区取回至多 { $amount } 张牌
symbol-effect-banish = 移除自己的牌
effect-banish = 从手牌或弃牌区移除至多 { $amount } 张牌
symbol-effect-reveal = 多翻公共牌
effect-reveal = 从公共牌库多翻 { $amount } 张牌
symbol-effect-gain = 此费用内免费拿牌
effect-gain = 免费拿 1 张费用不超过 { $amount } 的牌
symbol-effect-discount = 下次换取少付
effect-discount = 下次换取少付 { $amount } 点效能
symbol-effect-deliver = 下次换取直接上手
effect-deliver = 下次换取的牌直接上手
symbol-effect-weaken = 下次驱散少付
effect-weaken = 下次驱散少付 { $amount } 点效能
symbol-effect-dread = 下次驱散多付
effect-dread = 下次驱散多付 { $amount } 点效能
symbol-effect-reach = 下次驱散任选一区
effect-reach = 下次驱散可选任一区最上面的小鬼
symbol-effect-transmute = 下次驱散可用物品
effect-transmute = 下次驱散也可用物品支付
symbol-effect-seal = 一位英雄翻面
effect-seal = 将第一位未翻面的英雄翻面
symbol-effect-purge = 移除最弱初始牌
effect-purge = 移除弃牌区最弱的 { $amount } 张初始牌
symbol-effect-merit = 立即得分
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

event-revealed = 翻出新牌：{ $cards }
event-ghost-entered = 👻 { $card } 进入鬼王区{ $stack }
event-put-under = 放回公共牌库底：{ $cards }
event-bought = 换取 { $card }（支付：{ $cards }）
event-exorcised = 驱散 { $card } ⭐{ $points }（支付：{ $cards }）
event-hero-used = 请出 { $card }（支付：{ $cards }）
event-hero-sealed = { $card } 被翻面
event-drew = 抽了 { $amount } 张牌
event-discarded = 弃掉：{ $cards }
event-recalled = 取回：{ $cards }
event-banished = 移除：{ $cards }
event-gained = 免费获得：{ $cards }
event-merit = 凭{ $card }得 ⭐{ $amount }

recap = **{ $name }** { $deeds }。
recap-exorcised = 驱散了{ $cards } ⭐{ $points }
recap-bought = 换取了{ $cards }
recap-gained = 获得了{ $cards }
recap-hero-used = 请出了{ $cards }
recap-banished = 移除了{ $cards }
recap-merit = 另得 ⭐{ $points }
recap-nothing = 没有行动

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
