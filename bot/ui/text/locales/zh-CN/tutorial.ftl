command-tutorial-name = 教程
command-tutorial = 花五分钟学会怎么玩，只有你看得到

tutorial-title = 第 { $number }/{ $count } 课
tutorial-welcome = 驱散鬼怪就能得 ⭐ 分，先得置办法器。
tutorial-again = ↩️ 这样就做不成了。牌已摆回原样，再试一次吧。
tutorial-go-on = 很好，还差一步。
tutorial-complete-title = 可以下山了
tutorial-complete =
    第四位鬼王被驱散，游戏立即结束；公共牌库翻完，则打完这一轮结束。⭐ 最多者获胜，自己牌上的分也算。

    找个 AI 对手，或者叫上朋友开一局吧。

lesson-buy =
    物品靠 🔥 效能付账，多付不找零。拂尘要 🪙8，你的两张物品加起来是 10。
    👉 **换取拂尘**
learned-buy = ✅ 换到的牌，重洗牌组后就能抽到。
lesson-one-card =
    单张牌就够付时，不能再搭别的牌：在 **付法** 里选如意加宝葫芦会被拒绝。
    👉 **把两把拂尘都换到手**
learned-one-card = ✅ 只要付得起，一回合行动几次都行。
lesson-end-turn =
    只剩一个宝葫芦，什么也换不了。回合结束时弃掉手牌，再抽五张。
    👉 **结束回合**
learned-end-turn = ✅ 每回合开始时，公共牌区补满五张。
lesson-swap =
    公共牌区本来就是满的，必须换掉其中三张。
    👉 **点蓝色按钮**，或者自己选三张。
learned-swap = ✅ 翻出的水鬼压到了自己的鬼王区上。
lesson-order =
    现在你有 🔶 法器了。🔥 效能不低于 🛡️ 就能驱散，但必须从 ① 区最上面开始。
    👉 **先驱散游魂，再驱散它下面的鬼王**
learned-order = ✅ 拿下一位鬼王，下一区随之开放。
lesson-thunder =
    ② 区的鬼王打不动。但有五雷符 ⚡ 参与，任何一区最上面的小鬼都能驱散。
    👉 **驱散 ③ 区的僵尸**
learned-thunder = ✅ 五雷符能越区打小鬼，但不能越区打鬼王。
lesson-hero =
    你的拂尘对付促狭鬼还差一点。付出代价就能请 🧙 英雄相助，每位每回合一次。
    👉 **请出钟馗，再驱散促狭鬼**
learned-hero = ✅ 钟馗翻面了，下个回合才能再请。
lesson-bag =
    手里没有法器？乾坤袋 👝 换到后直接上手，既能当物品，也能当法器。
    👉 **换取乾坤袋，再用它驱散小鬼**
learned-bag = ✅ 乾坤袋会留在你的牌组里，以后还能用。
