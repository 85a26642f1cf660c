## 守坛：发生的事

question-pass = ❓ 要把 { $count } 张没用掉的牌传给下一回合的玩家吗？牌从此归他。
picker-pass = 选 { $count } 张传下去…
answer-pass = 传出{ $cards }
event-passed = 传出：{ $cards }
event-raided = { $card } 冲坛：🏮−{ $amount }
event-blighted = { $card } 蚀去了{ $cards }
event-summoned = { $card } 召来了{ $cards }
event-eclipsed = { $card } 蔽日：🏮−{ $amount }
ending-lamps = 法坛的最后一盏灯灭了。
hint-clears-way = 为驱散鬼王扫清道路。
hint-saves-lamps = 下一位鬼王能吹灭的灯会变少。
hint-helps-next = 下一回合用得上它。
