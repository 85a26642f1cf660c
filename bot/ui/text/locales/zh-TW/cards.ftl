## Joining words

list-separator = 、
clause-separator = ；
sentence-separator = {""}
or-separator = 或
also-separator = ，且
then-separator = ，然後
no-cards = 無

## Rules text, put together from a card's data

kind-items = 物品
kind-artifacts = 法器
kind-cards = 可用卡牌
card-paid-with = 以{ $accepted }支付。
card-bag = 換取後直接加入手牌，可當物品或法器。
card-thunder = 可驅散任一區最上方的小鬼。
boons = ✨ { $effects }。

effect-draw = 抽 { $amount } 張牌
effect-redraw = { $amount ->
    [1] 可棄 1 張手牌，再抽 1 張
   *[other] 可棄最多 { $amount } 張手牌，再抽同樣多張
}
effect-discard = 棄 { $amount } 張手牌
effect-recall = 從棄牌區拿回最多 { $amount } 張牌
effect-banish = 從手牌或棄牌區永久移除至多 { $amount } 張牌
effect-reveal = 從公共牌庫多翻 { $amount } 張牌
effect-gain = 免費拿 1 張牌面費用不超過 { $amount } 的牌
next-move = 本回合下次{ $move ->
    [purchase] 換取
   *[exorcism] 驅散
}{ $effects }
effect-discount = 少付 { $amount } 點效能
effect-deliver = 所得的牌直接加入手牌
effect-weaken = 少付 { $amount } 點效能
effect-dread = 多付 { $amount } 點效能
effect-reach = 可選任一區最上方的小鬼
effect-transmute = 也能用物品支付
effect-seal = 將第一位未翻面的英雄翻面
effect-purge = 永久移除棄牌區最弱的 { $amount } 張初始牌
effect-merit = 得 { $amount } 分

## /fadao card

about-item = **物品**：用來換取卡牌。
about-artifact = **法器**：用來驅散小鬼和鬼王。
about-bag = 可以換取，也可以驅散，拿到的那個回合就能用。
about-ghost = **小鬼**：法器的效能達到驅散條件，它的分數就是你的。
about-king = **鬼王**：身上沒有小鬼、前面各區也都清空，才能驅散。
about-hero = **英雄**：支付費用就能使用效果，每回合限一次。
card-in-starter = 每副起始牌組有 { $count } 張。
card-in-public = 公共牌庫共有 { $count } 張。
card-stack = 出沒於鬼王區{ $stack }。
card-which = 你要查哪一張？

## What happened

event-revealed = 翻出{ $cards }
event-ghost-entered = { $card } 進入鬼王區{ $stack }
event-put-under = 把{ $cards }放回牌庫底
event-bought = 換取 { $card }
event-exorcised = 驅散 { $card }
event-hero-used = 請出 { $card }
event-hero-sealed = { $card } 被翻面
event-drew = 抽了 { $amount } 張牌
event-discarded = 棄掉{ $cards }
event-recalled = 取回{ $cards }
event-banished = 移除{ $cards }
event-gained = 免費獲得{ $cards }

## Why the rules refuse a move

illegal-game-over = 遊戲已經結束了。
illegal-question-open = 請先完成目前的選牌。
illegal-no-question = 現在不需要選牌。
illegal-bad-picks = 選的牌不符合要求，請確認要選幾張。
illegal-no-target = 那個位置沒有牌。
illegal-hero-down = { $target }已翻面，下個回合才能再用。
illegal-king-out-of-order = 前面各區清空後才能驅散{ $target }，有五雷符也一樣。
illegal-needs-thunder = { $target }不是目前的目標，支付的牌裡要有五雷符 ⚡ 才能驅散。
illegal-not-in-hand = { $card } 不在你的手牌裡。
illegal-that-card = 這張牌
illegal-not-accepted = { $target }只能用{ $accepted }支付，{ $card } 派不上用場。
illegal-too-weak = { $target }需要 { $need } 點效能，你的{ $spent }加起來只有 { $have } 點。
illegal-barred = 不能這樣支付{ $target }。{ $traits }
illegal-one-card-suffices = 單張{ $card } 就夠支付{ $target }了，不能再搭配其他牌。
