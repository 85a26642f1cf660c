## Choosing a card set

lobby-shipped-cards = 卡牌集：{ $name }
lobby-choose-cards = 选择卡牌集
card-of-set = { $name }卡牌集。
button-card-set = 卡牌集
button-keep-cards = 返回
about-set-standard = 卡牌简单，容易上手，适合第一局。
about-set-ghost-festival = 五个流派的卡牌相互配合，小鬼各有弱点，鬼王当道时还会改变规则。

## Schools

go-combinations = 流派
choice-schools = 流派与持续效果
rules-schools =
    开局前可选用 **中元** 卡牌集，其中每张可换取的牌都属于一个 **流派**。同流派的牌相互配合，专攻一两个就好。

    ⚔️ **剑法**：一起打出更强。
    🌩️ **雷法**：越过当前目标出手。
    🏮 **灯仪**：边打出边得分。
    🍑 **供养**：效能很高，往往只能用一次。
    📜 **科仪**：讲究牌组精简、支付不多不少。

    有的小鬼有 **弱点**。比如支付中有灯仪牌时，驱散溺鬼所需的效能更少。

    有的牌带有 **持续效果**。排在最前、尚未被驱散的鬼王 **当道**，其效果对所有人生效；小鬼在最上面时也一样。你自己的牌无论在哪里，持续效果都对你生效。

    列出的每个行动都已替你算好这些。
