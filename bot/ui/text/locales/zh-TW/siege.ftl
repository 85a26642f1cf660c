## 守壇：發生的事

question-pass = ❓ 要把 { $count } 張沒用掉的牌傳給下一回合的玩家嗎？牌從此歸他。
picker-pass = 選 { $count } 張傳下去…
answer-pass = 傳出{ $cards }
event-passed = 傳出：{ $cards }
event-raided = { $card } 衝壇：🏮−{ $amount }
event-blighted = { $card } 蝕去了{ $cards }
event-summoned = { $card } 召來了{ $cards }
event-eclipsed = { $card } 蔽日：🏮−{ $amount }
ending-lamps = 法壇的最後一盞燈滅了。
hint-clears-way = 為驅散鬼王掃清道路。
hint-saves-lamps = 下一位鬼王能吹滅的燈會變少。
hint-helps-next = 下一回合用得上它。
