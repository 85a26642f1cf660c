## Choosing a card set

lobby-shipped-cards = 卡牌集：{ $name }
lobby-choose-cards = 選擇卡牌集
card-of-set = { $name }卡牌集。
button-card-set = 卡牌集
button-keep-cards = 返回
about-set-standard = 卡牌簡單，容易上手，適合第一局。
about-set-ghost-festival = 五個流派的卡牌互相搭配，小鬼各有弱點，鬼王當道時還會改變規則。

## Schools

go-combinations = 流派
choice-schools = 流派與持續效果
rules-schools =
    開局前可選用 **中元** 卡牌集，其中每張可換取的牌都屬於一個 **流派**。同流派的牌互相搭配，專攻一兩個就好。

    ⚔️ **劍法**：一起打出更強。
    🌩️ **雷法**：越過目前的目標出手。
    🏮 **燈儀**：邊打出邊得分。
    🍑 **供養**：效能很高，往往只能用一次。
    📜 **科儀**：講究牌組精簡、支付不多不少。

    有的小鬼有 **弱點**。例如支付中有燈儀牌時，驅散溺鬼所需的效能較少。

    有的牌帶有 **持續效果**。排在最前面、還沒被驅散的鬼王 **當道**，其效果對所有人生效；小鬼在最上方時也一樣。你自己的牌不論在哪裡，持續效果都對你生效。

    列出的每個行動都已幫你算好這些。
